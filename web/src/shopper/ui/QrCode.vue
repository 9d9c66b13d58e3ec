<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

const props = defineProps<{ text: string; label: string }>()

const qr = computed<{ size: number; path: string }>(() => {
  const { size, data } = encode(props.text, { ecc: 'Q', border: 3 })
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
  return { size, path: squares.join('') }
})
</script>

<template>
  <svg :viewBox="`0 0 ${qr.size} ${qr.size}`" role="img" :aria-label="label" shape-rendering="crispEdges">
    <path :d="qr.path" />
  </svg>
</template>

<style scoped>
/* A forced dark theme would leave a scanner no contrast. */
svg { width: 216px; background: #fff; color-scheme: only light; forced-color-adjust: none; }
</style>
