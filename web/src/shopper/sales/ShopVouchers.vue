<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import type { Order, Voucher } from '@/shared/api/types'
import { useServerNow } from '@/shared/clock'
import LoadState from '@/shared/LoadState.vue'
import { onReturn } from '@/shared/onReturn'
import { isLoggedIn } from '@/shared/session'
import { useLoad } from '@/shared/useLoad'
import { liveOrderOf } from '../orders/orders'
import { usePolling } from '../ui/usePolling'
import BuySheet from './BuySheet.vue'
import { isFlashSale, phaseOf } from './phase'
import PurchaseSheet from './PurchaseSheet.vue'
import { t } from './texts'
import VoucherCard from './VoucherCard.vue'

const props = defineProps<{ shopId: number }>()

const now = useServerNow()
const vouchers = useLoad(() => dataOf(api.GET('/voucher/list/{id}', { params: { path: { id: props.shopId } } })))
/** The terms as they were at the tap. Polling leaves them alone, so that no price changes under the buyer's finger. */
const chosen = shallowRef<Voucher>()

function isCurrentSale(voucher: Voucher): boolean {
  return isFlashSale(voucher) && phaseOf(voucher, now.value) !== 'ended'
}

const currentSaleIds = computed<number[]>(() => (vouchers.data ?? []).filter(isCurrentSale).map(({ id }) => id))
const salesFirst = computed<Voucher[]>(() =>
  [...(vouchers.data ?? [])].sort((a, b) => Number(isCurrentSale(b)) - Number(isCurrentSale(a))),
)
const ownOrders = useLoad(
  async () => (isLoggedIn.value ? Promise.all(currentSaleIds.value.map(liveOrderOf)) : []),
  () => currentSaleIds.value.join(),
)

usePolling(vouchers.refresh, 3000, () => currentSaleIds.value.length > 0)
onReturn(ownOrders.refresh)

function ownOrderOf({ id }: Voucher): Order | undefined {
  return ownOrders.data?.find((order) => order?.voucherId === id)
}

/** Brings the open sheet up to date too, so that after a change of price the buyer confirms the new one. */
async function refresh(): Promise<void> {
  await Promise.all([vouchers.reload(), ownOrders.reload()])
  chosen.value = vouchers.data?.find(({ id }) => id === chosen.value?.id) ?? chosen.value
}

function closePurchase(): void {
  chosen.value = undefined
  void vouchers.refresh()
  void ownOrders.refresh()
}
</script>

<template>
  <section class="panel stack">
    <h2>{{ t('vouchers') }}</h2>
    <LoadState v-if="!vouchers.data" compact loading :error="vouchers.error" @retry="vouchers.reload" />
    <LoadState v-else compact :empty="salesFirst.length === 0" :empty-text="t('noVouchers')">
      <VoucherCard
        v-for="voucher in salesFirst"
        :key="voucher.id"
        :voucher="voucher"
        :now="now"
        :own-order-id="ownOrderOf(voucher)?.id"
        @buy="chosen = voucher"
      />
    </LoadState>
    <PurchaseSheet v-if="chosen && isFlashSale(chosen)" :voucher="chosen" :own-order="ownOrderOf(chosen)" :refresh="refresh" @close="closePurchase" />
    <BuySheet v-else-if="chosen" :voucher="chosen" :refresh="refresh" @close="closePurchase" />
  </section>
</template>
