<!-- Buys the voucher as it opens, and shows how that goes. -->
<script setup lang="ts">
import { Loading as VanLoading } from 'vant'
import { computed, shallowRef } from 'vue'
import type { Voucher } from '@/shared/api/types'
import { formatMoney } from '@/shared/format'
import { common } from '@/shared/texts'
import AppButton from '../ui/AppButton.vue'
import AppIcon from '../ui/AppIcon.vue'
import AppSheet from '../ui/AppSheet.vue'
import { findOutcome, type Outcome, type Progress, purchase } from './purchase'
import { t } from './texts'

const props = defineProps<{ voucher: Voucher }>()
const emit = defineEmits<{ close: []; settled: [] }>()

const progress = shallowRef<Progress>({ state: 'buying' })
const isWaiting = computed<boolean>(() => ['buying', 'checking'].includes(progress.value.state))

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
    <div class="outcome" role="status">
      <VanLoading v-if="isWaiting" size="56" color="var(--brand)" />
      <AppIcon v-else-if="'orderId' in progress" name="checked" class="success" />
      <AppIcon v-else name="warning" />
      <h3>{{ t(progress.state) }}</h3>
      <p>{{ progress.state === 'refused' ? progress.reason : t(`${progress.state}Hint`) }}</p>
    </div>
    <template v-if="'orderId' in progress">
      <div class="receipt">
        <p class="row"><b class="grow">{{ voucher.title }}</b><b class="link">{{ formatMoney(voucher.payValue) }}</b></p>
        <p class="muted">{{ t('orderId') }} {{ progress.orderId }}</p>
      </div>
      <AppButton to="/orders">{{ t('orders') }}</AppButton>
    </template>
    <AppButton v-else-if="progress.state === 'notPlaced'" @click="buy">{{ common('retry') }}</AppButton>
    <AppButton v-else-if="progress.state === 'unknown'" @click="checkAgain">{{ t('checkAgain') }}</AppButton>
    <AppButton v-else-if="progress.state === 'refused'" to="/sales" look="soft">{{ t('browseSales') }}</AppButton>
  </AppSheet>
</template>

<style scoped>
.outcome { display: grid; justify-items: center; gap: 6px; padding: 4px 0 12px; text-align: center; }
.van-icon { color: #f5a623; font-size: 64px; }
.success { color: #1fae66; }
h3 { font-size: 21px; }
.outcome p { color: var(--muted); }
.receipt { padding: 12px 14px; border-radius: 12px; background: var(--brand-tint); }
</style>
