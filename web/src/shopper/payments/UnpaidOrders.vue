<!--
  Offers to pay for all my unpaid orders. With `afterPaying` it leads on to the next part, since one payment may cover
  only one merchant's orders. The server is asked for them, as a provider may return the buyer to a new tab.
-->
<script setup lang="ts">
import { computed } from 'vue'
import type { Order } from '@/shared/api/types'
import { useServerNow } from '@/shared/clock'
import { onReturn } from '@/shared/onReturn'
import { useLoad } from '@/shared/useLoad'
import { isPayable, readUnpaidOrders, totalOf } from '../orders/orders'
import PayButton from './PayButton.vue'
import { t } from './texts'

const props = defineProps<{ afterPaying?: boolean }>()
const emit = defineEmits<{ changed: [] }>()

const now = useServerNow(1000)
const unpaid = useLoad(readUnpaidOrders)
const payable = computed<Order[]>(() => unpaid.data?.filter((order) => isPayable(order, now.value)) ?? [])
// In the list, an only order has a button of its own.
const isOffered = computed<boolean>(() => payable.value.length > (props.afterPaying ? 0 : 1))

async function refresh(): Promise<void> {
  emit('changed')
  await unpaid.reload()
}

onReturn(unpaid.refresh)
</script>

<template>
  <section v-if="isOffered" class="panel stack" :aria-label="t('unpaid')">
    <h2>{{ t(afterPaying ? 'moreToPay' : 'unpaidCount', { n: payable.length }) }}</h2>
    <PayButton :order-ids="payable.map(({ id }) => id)" :amount="totalOf(payable)" :refresh="refresh" />
  </section>
</template>
