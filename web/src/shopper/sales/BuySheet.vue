<!-- Orders some of a plain voucher, at the price and on the terms that it shows. -->
<script setup lang="ts">
import { computed } from 'vue'
import { api, dataOf, messageOf } from '@/shared/api/client'
import { useOnce } from '@/shared/api/once'
import type { Voucher } from '@/shared/api/types'
import { formatMoney } from '@/shared/format'
import CheckoutSheet from '../cart/CheckoutSheet.vue'
import CountField from '../cart/CountField.vue'
import { useNewOrders } from '../cart/useNewOrders'
import DealItems from '../deals/DealItems.vue'
import DealTerms from '../deals/DealTerms.vue'
import FormFields from '../editing/FormFields.vue'
import { paysOnline } from '../orders/orders'
import AppSheet from '../ui/AppSheet.vue'
import { notify } from '../ui/notify'
import OnceButton from '../ui/OnceButton.vue'
import { useIsOpen } from '../ui/useIsOpen'
import { t } from './texts'
import VoucherPrice from './VoucherPrice.vue'

const props = defineProps<{ voucher: Voucher; refresh: () => Promise<void> }>()
const emit = defineEmits<{ close: [] }>()
const count = defineModel<number>('count', { required: true })

interface Seen {
  count: number
  total: number
  seenRevision: number
}

const isOpen = useIsOpen()
const { placed, show } = useNewOrders()

const params = { path: { id: props.voucher.id } }
const order = useOnce((seen: Seen, requestId) => dataOf(api.POST('/voucher/{id}/orders', { params, body: { ...seen, requestId } })), {
  keepAs: `orders.${props.voucher.id}`,
  onDone: (ids, sent): unknown => (isOpen() ? show(ids, sent.total, sent === fromEarlierVisit) : notify(t('placed'))),
  onRefused: (error) => (isOpen() ? props.refresh() : notify(messageOf(error))),
})
const fromEarlierVisit = order.pending

// One that got no answer is shown as it was sent.
const seen = computed<Seen>(() => order.pending ?? { count: count.value, total: count.value * props.voucher.payValue, seenRevision: props.voucher.revision })
</script>

<template>
  <CheckoutSheet v-if="placed" v-bind="placed" @close="emit('close')" />
  <AppSheet v-else :title="t('confirmOrder')" @close="emit('close')">
    <div class="receipt">
      <b>{{ voucher.title }}</b>
      <p v-if="voucher.subTitle" class="muted">{{ voucher.subTitle }}</p>
      <VoucherPrice :voucher="voucher" />
    </div>
    <DealItems v-if="voucher.items?.length" :items="voucher.items" :uses="voucher.uses" />
    <DealTerms :terms="voucher" />
    <FormFields :locked="order.pending !== undefined">
      <CountField :model-value="seen.count" :voucher="voucher" @update:model-value="count = $event" />
    </FormFields>
    <p v-if="seen.count > 1" class="row" role="status"><span class="grow">{{ t('total') }}</span><b class="link">{{ formatMoney(seen.total) }}</b></p>
    <p v-if="voucher.payValue > 0">{{ t(paysOnline(voucher.payValue) ? 'refundable' : 'payAtShop') }}</p>
    <OnceButton :once="order" :advice="t('lookInOrders')" @click="order.run(seen)">{{ t('placeOrder') }}</OnceButton>
  </AppSheet>
</template>
