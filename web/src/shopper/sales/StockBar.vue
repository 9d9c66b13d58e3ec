<script setup lang="ts">
import { t } from './texts'

defineProps<{ left: number; total: number }>()
</script>

<template>
  <div class="stock row">
    <span class="track grow" role="meter" :aria-label="t('stock')" aria-valuemin="0" :aria-valuemax="total" :aria-valuenow="left">
      <span :style="{ width: `${(100 * left) / Math.max(total, left, 1)}%` }" />
    </span>
    {{ t('left', { n: left }) }}
  </div>
</template>

<style scoped>
.stock { color: var(--brand-text); font-size: 12px; white-space: nowrap; }
.track { overflow: hidden; height: 7px; border-radius: 4px; background: #ffdccb; }
.track span { display: block; height: 100%; border-radius: inherit; background: var(--brand-gradient); transition: width 0.4s; }
</style>
