<!-- Orders one plain voucher, at the price that it shows. -->
<script setup lang="ts">
import { useRouter } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import { useOnce } from '@/shared/api/once'
import type { Voucher } from '@/shared/api/types'
import { paysOnline } from '../orders/orders'
import AppSheet from '../ui/AppSheet.vue'
import OnceButton from '../ui/OnceButton.vue'
import { t } from './texts'
import VoucherPrice from './VoucherPrice.vue'
import VoucherTerms from './VoucherTerms.vue'

const props = defineProps<{ voucher: Voucher; refresh: () => Promise<void> }>()
const emit = defineEmits<{ close: [] }>()

const router = useRouter()

const order = useOnce((offer: { voucherId: number; total: number }, requestId) => dataOf(api.POST('/voucher-order', { body: { ...offer, requestId } })), {
  keepAs: `order.${props.voucher.id}`,
  onDone: (id) => router.push(`/orders/${id}`),
  onRefused: props.refresh,
})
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
    <p v-if="voucher.payValue > 0">{{ t(paysOnline(voucher.payValue) ? 'refundable' : 'payAtShop') }}</p>
    <OnceButton :once="order" @click="order.run({ voucherId: voucher.id, total: voucher.payValue })">{{ t('placeOrder') }}</OnceButton>
  </AppSheet>
</template>
