<script setup lang="ts">
import { computed } from 'vue'
import type { Order } from '@/shared/api/types'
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
import { isLive, readOrder } from './orders'
import OrderSummary from './OrderSummary.vue'
import { t } from './texts'

const props = defineProps<{ id: string }>()

const order = useLoad(() => readOrder(props.id))
const canChange = computed<boolean>(() => order.data !== undefined && isLive(order.data) && order.data.status !== 'used')

function hintFor({ status, payValue = 0 }: Order): string {
  return t(isFreeToUse({ status, payValue }) ? 'freeHint' : `${status}Hint`, { amount: formatMoney(payValue) })
}

// The provider's notice, or a cashier, changes the order from elsewhere: most likely soon after it was opened.
const eagerTicks = 60
let ticks = 0
usePolling(() => {
  ticks += 1
  if (canChange.value && !order.loading && (ticks <= eagerTicks || ticks % 5 === 0)) void order.reload()
}, 2000)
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
