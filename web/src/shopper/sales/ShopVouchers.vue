<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import type { Order, Voucher } from '@/shared/api/types'
import { useServerNow } from '@/shared/clock'
import LoadState from '@/shared/LoadState.vue'
import { isLoggedIn } from '@/shared/session'
import { useLoad } from '@/shared/useLoad'
import { recentLiveOrders } from '../orders/orders'
import { useLoginCheck } from '../ui/useAction'
import { usePolling } from '../ui/usePolling'
import BuySheet from './BuySheet.vue'
import { isFlashSale, phaseOf } from './phase'
import PurchaseSheet from './PurchaseSheet.vue'
import { t } from './texts'
import VoucherCard from './VoucherCard.vue'

const props = defineProps<{ shopId: number }>()

const now = useServerNow()
const checkLogin = useLoginCheck()
const vouchers = useLoad(() => dataOf(api.GET('/voucher/list/{id}', { params: { path: { id: props.shopId } } })))
const myOrders = useLoad<Order[]>(async () => (isLoggedIn.value ? recentLiveOrders() : []))
const chosen = shallowRef<Voucher>()
// The newest terms, so that after a change of price the buyer confirms the new one.
const buying = computed<Voucher | undefined>(() => vouchers.data?.find(({ id }) => id === chosen.value?.id) ?? chosen.value)

function isCurrentSale(voucher: Voucher): boolean {
  return isFlashSale(voucher) && phaseOf(voucher, now.value) !== 'ended'
}

const salesFirst = computed<Voucher[]>(() =>
  [...(vouchers.data ?? [])].sort((a, b) => Number(isCurrentSale(b)) - Number(isCurrentSale(a))),
)

usePolling(() => {
  if (vouchers.data?.some(isCurrentSale) && !vouchers.loading) void vouchers.reload()
}, 3000)

function buy(voucher: Voucher): void {
  if (checkLogin()) chosen.value = voucher
}

function refresh(): void {
  void vouchers.reload()
  void myOrders.reload()
}

function closePurchase(): void {
  chosen.value = undefined
  refresh()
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
        :own-order-id="myOrders.data?.find((order) => order.voucherId === voucher.id)?.id"
        @buy="buy(voucher)"
      />
    </LoadState>
    <component :is="isFlashSale(buying) ? PurchaseSheet : BuySheet" v-if="buying" :voucher="buying" @settled="refresh" @close="closePurchase" />
  </section>
</template>
