<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'
import { t } from './texts'

/** `sharedUses` is what the code gives, if that is more than its own order does. */
const props = defineProps<{ code: string; sharedUses?: number }>()

const qr = computed<{ size: number; path: string }>(() => {
  const { size, data } = encode(props.code, { ecc: 'Q', border: 3 })
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
  return { size, path: squares.join('') }
})
const inFours = computed<string>(() => props.code.replace(/(\d{4})(?=\d)/g, '$1 '))
</script>

<template>
  <section class="code panel" :aria-label="t('code')">
    <svg :viewBox="`0 0 ${qr.size} ${qr.size}`" role="img" :aria-label="t('qr')" shape-rendering="crispEdges">
      <path :d="qr.path" />
    </svg>
    <strong>{{ inFours }}</strong>
    <p v-if="sharedUses" class="receipt">{{ t('oneCode', { n: sharedUses }) }}</p>
    <p class="muted">{{ t('keepSecret') }}</p>
  </section>
</template>

<style scoped>
.code { display: grid; justify-items: center; gap: 2px; }
/* A forced dark theme would leave a scanner no contrast. */
svg { width: 216px; background: #fff; color-scheme: only light; forced-color-adjust: none; }
strong { font-size: 26px; font-variant-numeric: tabular-nums; letter-spacing: 1px; user-select: all; }
</style>
