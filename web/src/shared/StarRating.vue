<script setup lang="ts">
import { common } from './texts'

defineProps<{ score: number }>()
</script>

<template>
  <span class="stars" role="img" :aria-label="common('stars', { score })" :style="{ '--filled': `${score * 20}%` }">★★★★★</span>
</template>

<style scoped>
.stars { background: linear-gradient(90deg, var(--brand) var(--filled), #e2dcd6 0); -webkit-background-clip: text; background-clip: text; color: transparent; white-space: nowrap; }
</style>
