<script setup lang="ts">
import type { Voucher } from '@/shared/api/types'
import AppIcon from '../ui/AppIcon.vue'
import { phaseOf } from './phase'
import SaleCountdown from './SaleCountdown.vue'
import { t } from './texts'

defineProps<{ sale: Voucher; now: number }>()
</script>

<template>
  <div class="ribbon row" :class="phaseOf(sale, now)">
    <b class="grow"><AppIcon name="fire" /> {{ t('flashSale') }}</b>
    <SaleCountdown :sale="sale" :now="now" />
  </div>
</template>

<style scoped>
.ribbon { padding: 6px 12px; background: var(--muted); color: #fff; font-size: 13px; }
.open { background: var(--brand-gradient); }
.coming { background: var(--success); }
</style>
