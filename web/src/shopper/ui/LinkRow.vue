<script setup lang="ts">
import { RouterLink } from 'vue-router'
import AppIcon from './AppIcon.vue'

defineProps<{ to: string; icon: string }>()
</script>

<template>
  <RouterLink :to="to" class="panel row">
    <AppIcon :name="icon" class="link" /><b class="grow"><slot /></b><AppIcon name="arrow" class="muted" />
  </RouterLink>
</template>

<style scoped>
a { color: inherit; }
.link { font-size: 18px; }
</style>
