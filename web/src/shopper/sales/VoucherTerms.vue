<!-- The limits on buying and using a voucher. Those of an order are the few that its buyer keeps. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Voucher } from '@/shared/api/types'
import { formatDateTime } from '@/shared/format'
import { site } from '@/shared/site'
import { t } from './texts'

const { terms } = defineProps<{ terms: Partial<Omit<Voucher, 'id'>> }>()

const labels = computed<string[]>(() => {
  const at = (key: 'onSaleFrom' | 'onSaleUntil' | 'useFrom' | 'useUntil', time?: string): string | undefined =>
    time && t(key, { time: formatDateTime(time) })
  // A flash sale shows its window as a countdown.
  const saleWindow = terms.type === 0 ? [at('onSaleFrom', terms.beginTime), at('onSaleUntil', terms.endTime)] : []
  return [
    terms.newCustomersOnly && t('newCustomersOnly'),
    terms.limitPerUser && t('limit', { n: terms.limitPerUser }),
    ...saleWindow,
    at('useFrom', terms.useFrom),
    at('useUntil', terms.useUntil),
    site().payment === 'counter' && terms.holdMinutes && t('heldFor', { n: terms.holdMinutes }),
  ].filter((label) => typeof label === 'string')
})
</script>

<template>
  <ul v-if="labels.length > 0" class="terms">
    <li v-for="label in labels" :key="label" class="tag quiet">{{ label }}</li>
  </ul>
</template>

<style scoped>
.terms { display: flex; flex-wrap: wrap; gap: 4px; margin: 2px 0; }
</style>
