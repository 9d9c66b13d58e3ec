<!-- Says where distances are measured from, and offers to find the person. -->
<script setup lang="ts">
import AppIcon from '../ui/AppIcon.vue'
import { locate, positionStatus } from './position'
import { t } from './texts'

defineProps<{ isFaraway?: boolean }>()
</script>

<template>
  <p class="position row muted">
    <span class="grow" role="status"><AppIcon name="location-o" /> {{ t(isFaraway ? 'faraway' : (positionStatus ?? 'fromCentre')) }}</span>
    <button type="button" class="link" @click="locate">{{ t('locate') }}</button>
  </p>
</template>

<style scoped>
.position { padding: 0 4px; }
</style>
