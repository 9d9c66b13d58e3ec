<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { Order } from '@/shared/api/types'
import { serverNow } from '@/shared/clock'
import { isLive, isOverdue, isPayable, paysOnline, readOrders, totalOf } from '../orders/orders'
import PayButton from '../payments/PayButton.vue'
import AppButton from '../ui/AppButton.vue'
import AppSheet from '../ui/AppSheet.vue'
import OutcomeNote from '../ui/OutcomeNote.vue'
import { useIsOpen } from '../ui/useIsOpen'
import { t } from './texts'

const props = defineProps<{ orders: string[]; total: number }>()
defineEmits<{ close: [] }>()

interface Progress {
  paid: number
  /** How many can no longer be paid, as after a cancellation on another device. */
  closed: number
  leftIds: string[]
  leftAmount: number
}

const router = useRouter()
const isOpen = useIsOpen()
const progress = shallowRef<Progress>({ paid: 0, closed: 0, leftIds: paysOnline(props.total) ? props.orders : [], leftAmount: props.total })
const isBegun = computed<boolean>(() => progress.value.paid + progress.value.closed > 0)

function progressOf(orders: Order[], now: number): Progress {
  const left = orders.filter((order) => isPayable(order, now))
  return {
    paid: orders.filter(({ status }) => status === 'paid' || status === 'used').length,
    closed: orders.filter((order) => !isLive(order) || isOverdue(order, now)).length,
    leftIds: left.map(({ id }) => id),
    leftAmount: totalOf(left),
  }
}

async function refresh(): Promise<void> {
  const found = progressOf(await readOrders(props.orders), serverNow())
  if (found.leftIds.length + found.closed > 0) progress.value = found
  else if (isOpen()) await router.push('/orders')
}
</script>

<template>
  <AppSheet :title="t('checkout')" @close="$emit('close')">
    <OutcomeNote
      v-if="isBegun"
      look="warning"
      :title="t('paidSome', { n: progress.paid, all: orders.length })"
      :hint="progress.closed > 0 ? t('closedSome', { n: progress.closed }) : t('payEach')"
    />
    <OutcomeNote v-else look="success" :title="t('placed', { n: orders.length })" :hint="t(paysOnline(total) ? 'payEach' : 'payAtShop')" />
    <PayButton v-if="progress.leftIds.length > 0" :order-ids="progress.leftIds" :amount="progress.leftAmount" :refresh="refresh" />
    <AppButton to="/orders" :look="progress.leftIds.length > 0 ? 'quiet' : 'strong'">{{ t('orders') }}</AppButton>
  </AppSheet>
</template>
