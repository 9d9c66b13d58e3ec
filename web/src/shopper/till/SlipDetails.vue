<script setup lang="ts">
import type { Slip } from '@/shared/api/types'
import { formatMoney } from '@/shared/format'
import { t } from './texts'

defineProps<{ slip: Slip }>()
</script>

<template>
  <p v-if="slip.toCollect > 0" class="amount receipt link">{{ t('toCollect') }} <strong>{{ formatMoney(slip.toCollect) }}</strong></p>
  <p v-else class="amount receipt prepaid"><b>{{ t('prepaid') }}</b></p>
  <div>
    <h2>{{ slip.title }}</h2>
    <p v-if="slip.subTitle" class="muted">{{ slip.subTitle }}</p>
  </div>
  <ul v-if="slip.items?.length" class="items" :aria-label="t('items')">
    <li v-for="({ name, count }, index) in slip.items" :key="index" class="row"><span class="grow">{{ name }}</span> <b>×{{ count }}</b></li>
  </ul>
  <p v-if="slip.items?.length && slip.count > 1" class="link">{{ t('servings', { n: slip.count }) }}</p>
  <dl>
    <template v-if="slip.uses && slip.uses > 1">
      <dt>{{ t('card') }}</dt><dd><b>{{ t('visitsLeft', { left: slip.usesLeft, uses: slip.uses }) }}</b></dd>
    </template>
    <dt>{{ t('shop') }}</dt><dd>{{ slip.shopName }}</dd>
    <dt>{{ t('buyer') }}</dt><dd>{{ slip.buyerName }}</dd>
    <dt>{{ t('price') }}</dt><dd>{{ slip.payValue > 0 ? formatMoney(slip.payValue) : t('free') }}</dd>
    <dt>{{ t('worth') }}</dt><dd>{{ formatMoney(slip.actualValue) }}</dd>
    <dt>{{ t('orderId') }}</dt><dd>{{ slip.orderIds.join(' ') }}</dd>
  </dl>
  <p v-if="slip.rules" class="muted as-typed">{{ slip.rules }}</p>
</template>

<style scoped>
.amount { text-align: center; }
.prepaid { background: #e6f6ed; color: var(--success); font-size: 20px; }
strong { font-size: 38px; line-height: 1.1; }
.items { padding: 10px 14px; border-radius: 12px; background: var(--page); line-height: 1.8; }
dl { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 6px 16px; }
dt { color: var(--muted); }
dd { text-align: right; }
</style>
