<script setup lang="ts">
import { useRouter } from 'vue-router'
import { ApiError } from '@/shared/api/client'
import { formatMoney } from '@/shared/format'
import { site } from '@/shared/site'
import { pay, paysOnline } from '../orders/orders'
import AppButton from '../ui/AppButton.vue'
import AppSheet from '../ui/AppSheet.vue'
import OutcomeNote from '../ui/OutcomeNote.vue'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import { t } from './texts'

const props = defineProps<{ orders: string[]; total: number }>()
defineEmits<{ close: [] }>()

const router = useRouter()
// A real provider takes the buyer away for each order.
const canPayAll = site().payment === 'sandbox' && props.total > 0

function unlessFree(error: unknown): void {
  if (!(error instanceof ApiError && error.code === 'order_reserved')) throw error
}

const payAll = useAction(
  async () => {
    for (const id of props.orders) await pay(id).catch(unlessFree)
    await router.push('/orders')
  },
  { inline: true },
)
</script>

<template>
  <AppSheet :title="t('checkout')" @close="$emit('close')">
    <OutcomeNote look="success" :title="t('placed', { n: orders.length })" :hint="t(paysOnline(total) ? 'payEach' : 'payAtShop')" />
    <ProblemNote :text="payAll.problem" />
    <AppButton v-if="canPayAll" :busy="payAll.busy" @click="payAll.run()">{{ t('payAll', { amount: formatMoney(total) }) }}</AppButton>
    <AppButton to="/orders" :look="canPayAll ? 'quiet' : 'strong'">{{ t('orders') }}</AppButton>
  </AppSheet>
</template>
