<!-- Pays for some orders at once, by the method that the buyer chooses. -->
<script setup lang="ts">
import { useId } from 'vue'
import { serverNow } from '@/shared/clock'
import { formatMoney } from '@/shared/format'
import { providerName } from '@/shared/trade/texts'
import { isPayable, readOrders } from '../orders/orders'
import AppButton from '../ui/AppButton.vue'
import AppIcon from '../ui/AppIcon.vue'
import { notify } from '../ui/notify'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import { chosenMethod, needsAnotherBrowser, usableMethods } from './methods'
import { t } from './texts'
import { type Outcome, usePay } from './usePay'

const props = defineProps<{ orderIds: string[]; amount: number; refresh: () => Promise<void> }>()
const busy = defineModel<boolean>('busy')

const icons = { wechat: 'wechat-pay', alipay: 'alipay', sandbox: 'balance-pay' } as const
const methods = usableMethods()
const groupName = useId()
const pay = usePay()

/** The server refuses them all if one is free or has closed. An order by itself is sent anyway, to learn why. */
async function stillToPay(ids: string[]): Promise<string[]> {
  if (ids.length === 1) return ids
  return (await readOrders(ids)).filter((order) => isPayable(order, serverNow())).map(({ id }) => id)
}

const paying = useAction(
  async () => {
    let outcome: Outcome | undefined
    busy.value = true
    try {
      const orderIds = await stillToPay(props.orderIds)
      if (orderIds.length > 0) outcome = await pay({ orderIds, method: chosenMethod.value })
      // One order's own page shows it, but a list only loses its rows.
      if (outcome === 'paid' && props.orderIds.length > 1) notify(t('paidCount', { n: orderIds.length }))
    } finally {
      // A refusal mostly means that an order has moved on, so they are read again then too.
      if (outcome === undefined || outcome === 'paid') await props.refresh()
      busy.value = false
    }
  },
  { inline: true },
)
</script>

<template>
  <p v-if="needsAnotherBrowser()" class="receipt">{{ t('openInBrowser') }}</p>
  <div v-else class="stack">
    <div v-if="methods.length > 1" role="radiogroup" :aria-label="t('method')">
      <label v-for="method in methods" :key="method" class="row">
        <AppIcon :name="icons[method]" :class="method" />
        <span class="grow">{{ providerName(method) }}</span>
        <input v-model="chosenMethod" type="radio" class="check" :name="groupName" :value="method" :disabled="paying.busy" />
      </label>
    </div>
    <ProblemNote :text="paying.problem" />
    <AppButton :busy="paying.busy" @click="paying.run()">
      {{ t(orderIds.length > 1 ? 'payAll' : 'pay', { amount: formatMoney(amount) }) }}
    </AppButton>
    <p v-if="chosenMethod" class="muted">{{ t(`${chosenMethod}Hint`) }}</p>
  </div>
</template>

<style scoped>
label { min-height: 44px; cursor: pointer; }
label .van-icon { font-size: 24px; }
.wechat { color: #07c160; }
.alipay { color: #1677ff; }
.muted { text-align: center; }
</style>
