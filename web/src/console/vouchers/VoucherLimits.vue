<!-- When a voucher is sold and used, and who may have it. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { VoucherRow } from '../types'
import { t } from './texts'
import { formatWindow } from './window'

const { voucher } = defineProps<{ voucher: VoucherRow }>()

const lines = computed<string[]>(() => {
  const sale = formatWindow(voucher)
  const use = formatWindow({ beginTime: voucher.useFrom, endTime: voucher.useUntil })
  const limits = [
    voucher.limitPerUser && t('each', { n: voucher.limitPerUser }),
    voucher.newCustomersOnly && t('newCustomersOnly'),
    voucher.holdMinutes && t('held', { n: voucher.holdMinutes }),
  ]
  return [sale && t('saleWindow', { window: sale }), use && t('useWindow', { window: use }), limits.filter(Boolean).join(' · ')].filter(Boolean)
})
</script>

<template>
  <span v-for="line in lines" :key="line" class="console-note">{{ line }}</span>
</template>
