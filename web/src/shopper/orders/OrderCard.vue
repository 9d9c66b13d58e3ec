<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Order } from '@/shared/api/types'
import { standingOf } from '@/shared/trade/standing'
import AppButton from '../ui/AppButton.vue'
import { usePolling } from '../ui/usePolling'
import OrderDeadline from './OrderDeadline.vue'
import { readOrder } from './orders'
import OrderSummary from './OrderSummary.vue'
import { t } from './texts'

const props = defineProps<{ listed: Order }>()

const order = shallowRef<Order>(props.listed)

usePolling(async () => {
  if (order.value.status !== 'queued') return
  order.value = { ...order.value, ...(await readOrder(order.value.id).catch(() => undefined)) }
}, 2000)
</script>

<template>
  <article class="panel stack" :aria-label="order.title">
    <OrderSummary :order="order">
      <span class="tag" :class="{ good: order.code, quiet: !order.code && order.status !== 'unpaid' }">{{ standingOf(order) }}</span>
    </OrderSummary>
    <div class="foot row">
      <p class="grow link"><OrderDeadline v-if="order.dueTime" :order="order" /></p>
      <AppButton v-if="order.status === 'unpaid'" :to="`/orders/${order.id}`" size="small">{{ t('toPayment') }}</AppButton>
      <AppButton v-else :to="`/orders/${order.id}`" size="small" :look="order.code ? 'soft' : 'quiet'">
        {{ t(order.code ? 'showCode' : 'details') }}
      </AppButton>
    </div>
  </article>
</template>

<style scoped>
.foot { padding-top: 10px; border-top: 1px dashed var(--line); font-size: 12px; }
</style>
