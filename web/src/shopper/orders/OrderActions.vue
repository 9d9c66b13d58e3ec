<script setup lang="ts">
import { ref, watch } from 'vue'
import { api, send } from '@/shared/api/client'
import { sendUntilSure } from '@/shared/api/once'
import type { Order } from '@/shared/api/types'
import { formatMoney } from '@/shared/format'
import { isFreeToUse } from '@/shared/trade/standing'
import PayButton from '../payments/PayButton.vue'
import AppButton from '../ui/AppButton.vue'
import { confirm } from '../ui/confirm'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import { isLive, refundOf } from './orders'
import { t } from './texts'

const props = defineProps<{ order: Order; refresh: () => Promise<void> }>()

const isPaying = ref(false)

// A refusal mostly means that the order has moved on, so it is read again either way.
const act = useAction((step: () => Promise<unknown>) => step().then(() => undefined).finally(props.refresh), { inline: true })

// A new status answers a step whose reply was lost.
watch(
  () => props.order.status,
  () => (act.problem = undefined),
)

function questionBefore(way: 'cancel' | 'refund'): string {
  const { order } = props
  if (way === 'cancel') return t(isFreeToUse(order) ? 'confirmCancelFree' : 'confirmCancel')
  if (!order.uses || order.usesLeft === order.uses) return t('confirmRefund')
  return t(order.paidAtCounter ? 'confirmCounterRefund' : 'confirmPartRefund', { n: order.usesLeft, amount: formatMoney(refundOf(order)) })
}

async function giveUp(way: 'cancel' | 'refund'): Promise<void> {
  // The order goes on being polled while the question is open.
  const { id, refundValue } = props.order
  if (!(await confirm(questionBefore(way), t(way), t('keep')))) return
  const params = { path: { id } }
  const ask = (): Promise<unknown> =>
    way === 'cancel' ? send(api.POST('/voucher-order/{id}/cancel', { params })) : send(api.POST('/voucher-order/{id}/refund', { params, body: { refundValue } }))
  await act.run(() => sendUntilSure(ask))
}
</script>

<template>
  <ProblemNote :text="act.problem" />
  <PayButton v-if="order.status === 'unpaid'" v-model:busy="isPaying" :order-ids="[order.id]" :amount="order.payValue ?? 0" :refresh="refresh" />
  <AppButton v-if="order.status === 'unpaid' || order.status === 'reserved'" look="quiet" :disabled="act.busy || isPaying" @click="giveUp('cancel')">
    {{ t('cancel') }}
  </AppButton>
  <AppButton v-else-if="order.status === 'paid'" look="quiet" :disabled="act.busy" @click="giveUp('refund')">{{ t('refund') }}</AppButton>
  <AppButton v-else-if="order.status === 'used'" :to="`/shops/${order.shopId}/review`">{{ t('review') }}</AppButton>
  <AppButton v-else-if="order.shopId && !isLive(order)" look="soft" :to="`/shops/${order.shopId}`">{{ t('buyAgain') }}</AppButton>
</template>
