<!-- Orders one plain voucher, at the price and on the terms that it shows. -->
<script setup lang="ts">
import { useRouter } from 'vue-router'
import { api, dataOf, messageOf } from '@/shared/api/client'
import { useOnce } from '@/shared/api/once'
import type { Voucher } from '@/shared/api/types'
import { paysOnline } from '../orders/orders'
import AppSheet from '../ui/AppSheet.vue'
import { notify } from '../ui/notify'
import OnceButton from '../ui/OnceButton.vue'
import { useIsOpen } from '../ui/useIsOpen'
import { t } from './texts'
import VoucherPrice from './VoucherPrice.vue'
import VoucherTerms from './VoucherTerms.vue'

const props = defineProps<{ voucher: Voucher; refresh: () => Promise<void> }>()
const emit = defineEmits<{ close: [] }>()

interface Offer {
  voucherId: number
  total: number
  seenRevision: number
}

const router = useRouter()
const isOpen = useIsOpen()

const order = useOnce((offer: Offer, requestId) => dataOf(api.POST('/voucher-order', { body: { ...offer, requestId } })), {
  keepAs: `order.${props.voucher.id}`,
  onDone: (id) => (isOpen() ? router.push(`/orders/${id}`) : notify(t('placed'))),
  onRefused: (error) => (isOpen() ? props.refresh() : notify(messageOf(error))),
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
    <OnceButton :once="order" :advice="t('lookInOrders')" @click="order.run({ voucherId: voucher.id, total: voucher.payValue, seenRevision: voucher.revision })">
      {{ t('placeOrder') }}
    </OnceButton>
  </AppSheet>
</template>
