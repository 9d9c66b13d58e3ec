<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { formatMoney } from '@/shared/format'
import { site } from '@/shared/site'
import { paysOnline } from '../orders/orders'
import AppButton from '../ui/AppButton.vue'
import AppSheet from '../ui/AppSheet.vue'
import OutcomeNote from '../ui/OutcomeNote.vue'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import { useIsOpen } from '../ui/useIsOpen'
import { t } from './texts'
import { usePayAll } from './usePayAll'

const props = defineProps<{ orders: string[]; total: number }>()
defineEmits<{ close: [] }>()

const router = useRouter()
const isOpen = useIsOpen()
// A real provider takes the buyer away for each order.
const canPayAll = site().payment === 'sandbox' && props.total > 0

const payments = usePayAll(props.orders)
const isBegun = computed<boolean>(() => payments.left.length < props.orders.length)

const payAll = useAction(
  async () => {
    await payments.payLeft()
    if (payments.closed === 0 && isOpen()) await router.push('/orders')
  },
  { inline: true },
)
</script>

<template>
  <AppSheet :title="t('checkout')" @close="$emit('close')">
    <OutcomeNote
      v-if="isBegun && !payAll.busy"
      look="warning"
      :title="t('paidSome', { n: payments.paid, all: orders.length })"
      :hint="payments.closed > 0 ? t('closedSome', { n: payments.closed }) : t('payEach')"
    />
    <OutcomeNote v-else look="success" :title="t('placed', { n: orders.length })" :hint="t(paysOnline(total) ? 'payEach' : 'payAtShop')" />
    <ProblemNote :text="payAll.problem" />
    <AppButton v-if="canPayAll && payments.left.length > 0" :busy="payAll.busy" @click="payAll.run()">
      {{ isBegun ? t('payRest', { n: payments.left.length }) : t('payAll', { amount: formatMoney(total) }) }}
    </AppButton>
    <AppButton to="/orders" :look="canPayAll ? 'quiet' : 'strong'">{{ t('orders') }}</AppButton>
  </AppSheet>
</template>
