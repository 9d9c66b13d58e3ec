<script setup lang="ts">
import AppIcon from './AppIcon.vue'

defineProps<{ text?: string }>()
</script>

<template>
  <p v-if="text" class="problem row" role="alert"><AppIcon name="warning" />{{ text }}</p>
</template>

<style scoped>
.problem { padding: 10px 12px; border-radius: 10px; background: #fdecea; color: #b42318; }
.van-icon { font-size: 18px; }
</style>
