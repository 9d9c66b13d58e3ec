<!-- Buys the voucher as it opens, and shows how that goes. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Voucher } from '@/shared/api/types'
import { formatMoney } from '@/shared/format'
import { common } from '@/shared/texts'
import { paysOnline } from '../orders/orders'
import AppButton from '../ui/AppButton.vue'
import AppSheet from '../ui/AppSheet.vue'
import OutcomeNote from '../ui/OutcomeNote.vue'
import { findOutcome, type Outcome, type Progress, purchase } from './purchase'
import { t } from './texts'

const props = defineProps<{ voucher: Voucher }>()
const emit = defineEmits<{ close: []; settled: [] }>()

const progress = shallowRef<Progress>({ state: 'buying' })
const isWaiting = computed<boolean>(() => ['buying', 'checking'].includes(progress.value.state))
const mustPay = computed<boolean>(() => progress.value.state === 'won' && paysOnline(props.voucher.payValue))
const hint = computed<string>(() => {
  if (progress.value.state === 'refused') return progress.value.reason
  return t(mustPay.value ? 'payInTime' : `${progress.value.state}Hint`)
})

function settle(outcome: Outcome): void {
  progress.value = outcome
  emit('settled')
}

async function buy(): Promise<void> {
  progress.value = { state: 'buying' }
  settle(await purchase(props.voucher.id, () => (progress.value = { state: 'checking' })))
}

async function checkAgain(): Promise<void> {
  progress.value = { state: 'checking' }
  settle(await findOutcome(props.voucher.id))
}

void buy()
</script>

<template>
  <AppSheet :title="t('outcome')" @close="emit('close')">
    <OutcomeNote :look="isWaiting ? 'waiting' : 'orderId' in progress ? 'success' : 'warning'" :title="t(progress.state)" :hint="hint" />
    <template v-if="'orderId' in progress">
      <div class="receipt">
        <p class="row"><b class="grow">{{ voucher.title }}</b><b class="link">{{ formatMoney(voucher.payValue) }}</b></p>
        <p class="muted">{{ t('orderId') }} {{ progress.orderId }}</p>
      </div>
      <AppButton :to="`/orders/${progress.orderId}`">{{ t(mustPay ? 'toPayment' : 'toOrder') }}</AppButton>
    </template>
    <AppButton v-else-if="progress.state === 'notPlaced'" @click="buy">{{ common('retry') }}</AppButton>
    <AppButton v-else-if="progress.state === 'unknown'" @click="checkAgain">{{ t('checkAgain') }}</AppButton>
    <AppButton v-else-if="progress.state === 'refused'" to="/sales" look="soft">{{ t('browseSales') }}</AppButton>
  </AppSheet>
</template>
