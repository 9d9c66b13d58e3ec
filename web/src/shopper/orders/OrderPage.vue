<script setup lang="ts">
import type { Order } from '@/shared/api/types'
import { serverNow } from '@/shared/clock'
import { formatMoney } from '@/shared/format'
import LoadState from '@/shared/LoadState.vue'
import OrderHistory from '@/shared/trade/OrderHistory.vue'
import { isFreeToUse, standingOf } from '@/shared/trade/standing'
import { useLoad } from '@/shared/useLoad'
import PageFrame from '../layout/PageFrame.vue'
import VoucherTerms from '../sales/VoucherTerms.vue'
import { usePolling } from '../ui/usePolling'
import OrderActions from './OrderActions.vue'
import OrderCode from './OrderCode.vue'
import OrderDeadline from './OrderDeadline.vue'
import { isLive, isOverdue, paysOnline, readOrder } from './orders'
import OrderShop from './OrderShop.vue'
import OrderSummary from './OrderSummary.vue'
import { t } from './texts'

const props = defineProps<{ id: string }>()

const order = useLoad(() => readOrder(props.id))

function hintFor({ status, payValue = 0 }: Order): string {
  if (status === 'cancelled' && !paysOnline(payValue)) return t('nothingOwedHint')
  return t(isFreeToUse({ status, payValue }) ? 'freeHint' : `${status}Hint`, { amount: formatMoney(payValue) })
}

// The provider's notice, or a cashier, changes the order from elsewhere: most likely soon after it was opened.
const eagerTicks = 60
let ticks = 0
usePolling(order.refresh, 2000, () => {
  ticks += 1
  if (!order.data || !isLive(order.data) || order.data.status === 'used') return false
  return ticks <= eagerTicks || ticks % 5 === 0 || isOverdue(order.data, serverNow())
})
</script>

<template>
  <PageFrame :title="t('order')">
    <template v-if="order.data">
      <div class="standing panel" :class="{ over: !isLive(order.data) }">
        <h2 aria-live="polite">{{ standingOf(order.data) }}</h2>
        <p>{{ hintFor(order.data) }}</p>
        <OrderDeadline v-if="order.data.dueTime" class="link" :order="order.data" />
      </div>
      <OrderCode v-if="order.data.code" :code="order.data.code" />
      <section class="panel stack">
        <OrderSummary :order="order.data" />
        <p v-if="order.data.subTitle">{{ order.data.subTitle }}</p>
        <VoucherTerms :terms="order.data" />
        <p v-if="order.data.rules" class="muted as-typed">{{ order.data.rules }}</p>
        <OrderActions :order="order.data" :refresh="order.reload" />
      </section>
      <OrderShop v-if="order.data.code && order.data.shopId" :shop-id="order.data.shopId" />
      <section v-if="order.data.status !== 'queued' && order.data.status !== 'failed'" class="panel stack" :aria-label="t('history')">
        <h3>{{ t('history') }}</h3>
        <OrderHistory :order="order.data" />
      </section>
    </template>
    <LoadState v-else loading :error="order.error" @retry="order.reload" />
  </PageFrame>
</template>

<style scoped>
.standing { display: grid; gap: 2px; padding: 18px 16px; background: linear-gradient(165deg, #ffdcc4, #fff 85%); }
.standing.over { background: #fff; }
h2 { font-size: 22px; }
h3 { font-size: 15px; }
</style>
