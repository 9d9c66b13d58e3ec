<!-- Orders one plain voucher, at the price that it shows. -->
<script setup lang="ts">
import { useRouter } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import { newRequestId } from '@/shared/api/requestId'
import type { Voucher } from '@/shared/api/types'
import { paysOnline } from '../orders/orders'
import AppButton from '../ui/AppButton.vue'
import AppSheet from '../ui/AppSheet.vue'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import { t } from './texts'
import VoucherPrice from './VoucherPrice.vue'
import VoucherTerms from './VoucherTerms.vue'

const props = defineProps<{ voucher: Voucher }>()
const emit = defineEmits<{ close: []; settled: [] }>()

const router = useRouter()
const requestId = newRequestId()

const order = useAction(
  async () => {
    const body = { voucherId: props.voucher.id, total: props.voucher.payValue, requestId }
    const id = await dataOf(api.POST('/voucher-order', { body })).finally(() => emit('settled'))
    await router.push(`/orders/${id}`)
  },
  { inline: true },
)
</script>

<template>
  <AppSheet :title="t('confirmOrder')" @close="emit('close')">
    <div class="receipt">
      <b>{{ voucher.title }}</b>
      <p v-if="voucher.subTitle" class="muted">{{ voucher.subTitle }}</p>
      <VoucherPrice :voucher="voucher" />
    </div>
    <VoucherTerms :terms="voucher" />
    <p v-if="voucher.rules" class="muted as-typed">{{ voucher.rules }}</p>
    <p>{{ t(paysOnline(voucher.payValue) ? 'refundable' : 'payAtShop') }}</p>
    <ProblemNote :text="order.problem" />
    <AppButton :busy="order.busy" @click="order.run()">{{ t('placeOrder') }}</AppButton>
  </AppSheet>
</template>
