<script setup lang="ts">
import { computed, watch } from 'vue'
import { formatMoney } from '@/shared/format'
import LoadState from '@/shared/LoadState.vue'
import { onReturn } from '@/shared/onReturn'
import PageFrame from '../layout/PageFrame.vue'
import AppButton from '../ui/AppButton.vue'
import OnceButton from '../ui/OnceButton.vue'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import { unitsIn } from './cart'
import CartRow from './CartRow.vue'
import CheckoutSheet from './CheckoutSheet.vue'
import { t } from './texts'
import { useCart } from './useCart'
import { useCheckout } from './useCheckout'

const { lines, buyable, selected, total, edit, remove, selectAll, refresh, prepareCheckout } = useCart()
const { request, placed } = useCheckout(lines.reload)
const isAllSelected = computed<boolean>(() => selected.value.length > 0 && selected.value.length === buyable.value.length)

const checkout = useAction(async () => {
  const shown = { total: total.value, lines: selected.value.map(({ voucherId, count, revision }) => ({ voucherId, count, seenRevision: revision })) }
  await prepareCheckout()
  await request.run(shown)
})
const isBusy = computed<boolean>(() => checkout.busy || request.busy)

onReturn(() => isBusy.value || refresh())
watch(selected, () => request.isUnsure || (request.problem = undefined), { flush: 'sync' })
</script>

<template>
  <PageFrame :title="t('cart')">
    <!-- The lines may be ordered already, so they are not offered until that is known. -->
    <section v-if="request.isUnsure && request.pending" class="panel stack">
      <h2>{{ t('unanswered', { amount: formatMoney(request.pending.total) }) }}</h2>
      <OnceButton :once="request" :advice="t('lookInOrders')" @given-up="lines.reload" />
    </section>
    <LoadState v-else :loading="!lines.data" :error="lines.error" :empty="lines.data?.length === 0" :empty-text="t('empty')" @retry="lines.reload">
      <template #empty>
        <ProblemNote :text="request.problem" />
        <AppButton to="/shops">{{ t('browse') }}</AppButton>
      </template>
      <fieldset :disabled="isBusy">
        <div class="stack">
          <CartRow v-for="line in lines.data" :key="line.voucherId" :line="line" @edit="edit(line.voucherId, $event)" @remove="remove(line.voucherId)" />
        </div>
      </fieldset>
      <div class="checkout panel stack">
        <ProblemNote :text="request.problem" />
        <div class="sums row">
          <label class="row">
            <input type="checkbox" class="check" :checked="isAllSelected" :disabled="isBusy || buyable.length === 0" @change="selectAll(!isAllSelected)" />
            {{ t('selectAll') }}
          </label>
          <p class="total" role="status"><span class="muted">{{ t('total') }}</span> <b>{{ formatMoney(total) }}</b></p>
          <AppButton :busy="isBusy" :disabled="selected.length === 0" @click="checkout.run()">{{ t('checkOut', { n: unitsIn(selected) }) }}</AppButton>
        </div>
      </div>
    </LoadState>
    <CheckoutSheet v-if="placed" v-bind="placed" @close="placed = undefined" />
  </PageFrame>
</template>

<style scoped>
fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
.checkout { position: sticky; bottom: calc(var(--gap) + env(safe-area-inset-bottom)); padding: 10px 12px; box-shadow: 0 2px 16px #3c1e0a1f; }
.sums { flex-wrap: wrap; justify-content: end; }
.total { flex: 1 1 min-content; line-height: 1.2; text-align: right; }
.total span { white-space: nowrap; }
.total b { color: #e5330f; font-size: 19px; white-space: nowrap; }
</style>
