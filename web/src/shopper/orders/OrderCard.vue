<script setup lang="ts">
import type { Order } from '@/shared/api/types'
import { standingOf } from '@/shared/trade/standing'
import AppButton from '../ui/AppButton.vue'
import OrderDeadline from './OrderDeadline.vue'
import OrderSummary from './OrderSummary.vue'
import { t } from './texts'

defineProps<{ order: Order; overdue: boolean }>()
</script>

<template>
  <article class="panel stack" :aria-label="order.title">
    <OrderSummary :order="order">
      <span v-if="overdue" class="tag quiet">{{ t('expired') }}</span>
      <span v-else class="tag" :class="{ good: order.code, quiet: !order.code && order.status !== 'unpaid' }">{{ standingOf(order) }}</span>
    </OrderSummary>
    <div class="foot row">
      <p class="grow link"><OrderDeadline v-if="order.dueTime" :order="order" /></p>
      <AppButton v-if="order.status === 'unpaid' && !overdue" :to="`/orders/${order.id}`" size="small">{{ t('toPayment') }}</AppButton>
      <AppButton v-else :to="`/orders/${order.id}`" size="small" :look="order.code && !overdue ? 'soft' : 'quiet'">
        {{ t(order.code && !overdue ? 'showCode' : 'details') }}
      </AppButton>
    </div>
  </article>
</template>

<style scoped>
.foot { padding-top: 10px; border-top: 1px dashed var(--line); font-size: 12px; }
</style>
