<script setup lang="ts">
import AppPicture from './AppPicture.vue'

defineProps<{ src?: string; size: number }>()
</script>

<template>
  <AppPicture class="avatar" :src="src" thumbnail :style="{ width: `${size}px`, height: `${size}px` }">
    <template #placeholder>
      <svg viewBox="0 0 24 24">
        <path d="M0 0h24v24H0z" fill="#ffe2d0" />
        <g fill="#ffa675"><circle cx="12" cy="9.500" r="4.200" /><circle cx="12" cy="24" r="9" /></g>
      </svg>
    </template>
  </AppPicture>
</template>

<style scoped>
.avatar { border-radius: 50%; }
svg { width: 100%; }
</style>
