<!-- Whether a statement is settled, and finance's button to make it so. -->
<script setup lang="ts">
import { ElButton, ElTag } from 'element-plus'
import { computed } from 'vue'
import { api, send } from '@/shared/api/client'
import { sendOnce } from '@/shared/api/once'
import { type Period, today } from '@/shared/days'
import { previewShop } from '@/shared/previewShop'
import { actsAs } from '@/shared/session'
import { attempt, confirmed } from '../parts/actions'
import { formatSum } from '../parts/money'
import { formatPeriod, isSamePeriod } from '../parts/period'
import type { Statement, Tone } from '../types'
import { t } from './texts'

const { shopId, period, statement } = defineProps<{ shopId: number; period: Period; statement: Statement }>()
const emit = defineEmits<{ changed: [] }>()

const tones = { settled: 'success', inPayout: 'success', overlapping: 'info', running: 'info', open: 'warning' } satisfies Record<string, Tone>

const standing = computed<keyof typeof tones>(() => {
  // A payout covers all that was earned up to its last day.
  if (statement.settlements.some(({ payoutId, to }) => payoutId && to >= period.to)) return 'inPayout'
  const [first] = statement.settlements
  if (first) return isSamePeriod(first, period) ? 'settled' : 'overlapping'
  return period.to >= today() ? 'running' : 'open'
})

const maySettle = computed<boolean>(() => actsAs('finance') && standing.value !== 'settled' && standing.value !== 'inPayout')

const reckoning = computed<string>(() => {
  const { redeemed, collected, commission, released } = statement
  const amounts = { redeemed: redeemed.amount, collected: collected.amount, commission, released }
  const sums = Object.fromEntries(Object.entries(amounts).map(([name, fen]) => [name, formatSum(fen)]))
  return t(released === 0 ? 'owedHint' : 'owedHintWithReleased', sums)
})

async function settle(): Promise<void> {
  const params = { path: { id: shopId } }
  const shop = await previewShop(shopId)
  const { amount } = statement.owed
  const question = t(amount < 0 ? 'confirmCollect' : 'confirmSettle', { shop: shop.name, period: formatPeriod(period), amount: formatSum(Math.abs(amount)) })
  if (!(await confirmed(t('settle'), question))) return
  const body = { ...period }
  await sendOnce((requestId) => send(api.POST('/admin/shops/{id}/settlements', { params, body: { ...body, requestId } }))).finally(() => emit('changed'))
}
</script>

<template>
  <div class="console-card">
    <div class="console-bar">
      <div>
        <h2 aria-live="polite">{{ formatPeriod(period) }} <ElTag :type="tones[standing]" round disable-transitions>{{ t(standing) }}</ElTag></h2>
        <span class="console-note">{{ reckoning }}</span>
        <span v-if="maySettle && (standing === 'running' || standing === 'overlapping')" class="console-note">{{ t(`${standing}Hint`) }}</span>
      </div>
      <ElButton v-if="maySettle" type="primary" :disabled="standing !== 'open'" @click="attempt(settle)">{{ t('settle') }}</ElButton>
    </div>
  </div>
</template>

<style scoped>
.console-bar h2 { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 10px; margin-bottom: 4px; }
</style>
