<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { formatMoney } from '@/shared/format'
import LoadState from '@/shared/LoadState.vue'
import PageFrame from '../layout/PageFrame.vue'
import AppButton from '../ui/AppButton.vue'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import { unitsIn } from './cart'
import CartRow from './CartRow.vue'
import CheckoutSheet from './CheckoutSheet.vue'
import { t } from './texts'
import { useCart } from './useCart'

const router = useRouter()
const { lines, selected, total, edit, remove, selectAll, checkOut } = useCart()
const placed = shallowRef<{ orders: string[]; total: number }>()

const checkout = useAction(
  async () => {
    const purchase = { total: total.value, orders: await checkOut() }
    if (purchase.orders.length === 1) await router.push(`/orders/${purchase.orders[0]}`)
    else placed.value = purchase
  },
  { inline: true },
)

watch(selected, () => (checkout.problem = undefined), { flush: 'sync' })
</script>

<template>
  <PageFrame :title="t('cart')">
    <LoadState :loading="!lines.data" :error="lines.error" :empty="lines.data?.length === 0" :empty-text="t('empty')" @retry="lines.reload">
      <template #empty><AppButton to="/shops">{{ t('browse') }}</AppButton></template>
      <CartRow v-for="line in lines.data" :key="line.voucherId" :line="line" @edit="edit(line.voucherId, $event)" @remove="remove(line.voucherId)" />
      <div class="checkout panel stack">
        <ProblemNote :text="checkout.problem" />
        <div class="sums row">
          <label class="row">
            <input type="checkbox" class="check" :checked="selected.length === lines.data?.length" @change="selectAll(selected.length !== lines.data?.length)" />
            {{ t('selectAll') }}
          </label>
          <p class="total" role="status"><span class="muted">{{ t('total') }}</span> <b>{{ formatMoney(total) }}</b></p>
          <AppButton :busy="checkout.busy" :disabled="selected.length === 0" @click="checkout.run()">{{ t('checkOut', { n: unitsIn(selected) }) }}</AppButton>
        </div>
      </div>
    </LoadState>
    <CheckoutSheet v-if="placed" v-bind="placed" @close="placed = undefined" />
  </PageFrame>
</template>

<style scoped>
.checkout { position: sticky; bottom: calc(var(--gap) + env(safe-area-inset-bottom)); padding: 10px 12px; box-shadow: 0 2px 16px #3c1e0a1f; }
.sums { flex-wrap: wrap; justify-content: end; }
.total { flex: 1 1 min-content; line-height: 1.2; text-align: right; }
.total span { white-space: nowrap; }
.total b { color: #e5330f; font-size: 19px; white-space: nowrap; }
</style>
