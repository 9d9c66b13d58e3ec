<!-- A deal that cannot be read is left out, as the shop's card is whole without it. -->
<script setup lang="ts">
import { watch } from 'vue'
import { RouterLink } from 'vue-router'
import { formatMoney } from '@/shared/format'
import { useLoad } from '@/shared/useLoad'
import { type BestDeal, bestDealOf } from './bestDeals'
import { t } from './texts'

/** A shop that a search found by one of its deals shows that one. */
const props = defineProps<{ shop: { id: number; matchedDeal?: BestDeal } }>()

const deal = useLoad(async () => props.shop.matchedDeal ?? bestDealOf(props.shop.id))
// A list that is read again gives each card a new object.
watch(() => props.shop, deal.reload)
</script>

<template>
  <RouterLink v-if="deal.data?.shopId === shop.id" :to="`/deals/${deal.data.voucherId}`" class="row">
    <span class="tag">{{ t(deal.data.type === 1 ? 'flashTag' : 'dealTag') }}</span>
    <b>{{ formatMoney(deal.data.payValue) }}</b>
    <s v-if="deal.data.actualValue > deal.data.payValue" class="muted">{{ formatMoney(deal.data.actualValue) }}</s>
    <span class="grow one-line">{{ deal.data.title }}</span>
  </RouterLink>
</template>

<style scoped>
a { min-height: 36px; margin: 0 12px; border-top: 1px dashed var(--line); color: inherit; font-size: 13px; }
b { color: #e5330f; }
b, s { flex: none; }
</style>
