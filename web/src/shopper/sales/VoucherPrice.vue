<script setup lang="ts">
import { computed } from 'vue'
import type { Voucher } from '@/shared/api/types'
import { formatMoney, formatYuan } from '@/shared/format'
import { t } from './texts'

const props = defineProps<{ voucher: Pick<Voucher, 'payValue' | 'actualValue'>; showDiscount?: boolean }>()

// Rounded down, so that it never promises more than it gives.
const percentOff = computed<number>(() => {
  const { payValue, actualValue } = props.voucher
  return Math.floor((100 * (actualValue - payValue)) / actualValue)
})
</script>

<template>
  <p class="price">
    <b><small>¥</small>{{ formatYuan(voucher.payValue) }}</b>
    <template v-if="percentOff > 0">
      <s class="muted"><span class="visually-hidden">{{ t('worth') }}</span>{{ formatMoney(voucher.actualValue) }}</s>
      <span v-if="showDiscount" class="tag">{{ t('discount', { percent: percentOff, tenths: (100 - percentOff) / 10 }) }}</span>
    </template>
  </p>
</template>

<style scoped>
.price { position: relative; display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 6px; }
b { color: #e5330f; font-size: 21px; line-height: 1.25; white-space: nowrap; }
small { margin-right: 1px; font-size: 12px; }
</style>
