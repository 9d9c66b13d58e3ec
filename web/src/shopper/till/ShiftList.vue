<!-- What a branch has redeemed and collected since its shift began, to count the drawer against. -->
<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import type { DataAt } from '@/shared/api/types'
import { fromSiteTime, toSiteTime, useServerNow } from '@/shared/clock'
import { daysBefore, today } from '@/shared/days'
import { formatMoney } from '@/shared/format'
import { onReturn } from '@/shared/onReturn'
import { readStored, writeStored } from '@/shared/storage'
import AppButton from '../ui/AppButton.vue'
import ChoiceChips from '../ui/ChoiceChips.vue'
import EndlessList from '../ui/EndlessList.vue'
import ProblemNote from '../ui/ProblemNote.vue'
import { type PageQuery, usePages } from '../ui/usePages'
import { t } from './texts'
import { useUndo } from './useUndo'

type Shift = DataAt<'/shop/{id}/redemptions'>

const { shopId } = defineProps<{ shopId: number }>()

const now = useServerNow(10_000)
const whose = ref<'everyone' | 'mine'>(readStored('shiftWhose') === 'mine' ? 'mine' : 'everyone')
const start = ref(readStored('shiftStart') ?? '00:00')
watch(whose, (chosen) => writeStored('shiftWhose', chosen))
watch(start, (time) => writeStored('shiftStart', time || undefined))

/** When the clock last showed the start, so a night shift reaches back into yesterday. */
const since = computed<string>(() => {
  const present = toSiteTime(now.value)
  const [day, time] = [present.slice(0, 10), `T${start.value || '00:00'}:00`]
  return day + time <= present ? day + time : daysBefore(day, 1) + time
})
const question = computed<string>(() => `${since.value} ${whose.value}`)
const totals = shallowRef<Shift>()

async function readPage(page: PageQuery): Promise<Shift['rows']> {
  const asked = question.value
  const query = { ...page, since: since.value, mine: whose.value === 'mine' }
  const shift = await dataOf(api.GET('/shop/{id}/redemptions', { params: { path: { id: shopId }, query } }))
  if (asked === question.value) totals.value = shift
  return shift.rows
}

const pages = usePages(readPage, question)
const undo = useUndo(pages.refresh)
onReturn(pages.refresh)
</script>

<template>
  <section class="panel stack" :aria-label="t('shift')">
    <div class="row">
      <h2 class="grow">{{ t('shift') }}</h2>
      <ChoiceChips v-model="whose" :label="t('whose')" :choices="['everyone', 'mine'] as const" :name-of="t" />
    </div>
    <div class="row">
      <label class="row">{{ t('since') }}<input v-model="start" type="time" class="input" /></label>
      <span v-if="!since.startsWith(today())" class="muted">{{ t('sinceYesterday') }}</span>
    </div>
    <EndlessList :pages="pages" :empty-text="t('emptyShift')" compact>
      <p v-if="totals" class="receipt"><b>{{ t('shiftSum', { n: totals.count, amount: formatMoney(totals.collected) }) }}</b></p>
      <ProblemNote :text="undo.problem" />
      <ul class="stack">
        <li v-for="{ id, title, cashierName, collected, time, isUndone, undoUntil } in pages.items" :key="id" class="row" :class="{ undone: isUndone }">
          <div class="grow">
            <p class="title">{{ title }}</p>
            <p class="muted">{{ time.slice(11, 16) }} · {{ cashierName }}</p>
          </div>
          <b v-if="collected > 0">{{ formatMoney(collected) }}</b>
          <span v-if="isUndone" class="tag quiet">{{ t('undone') }}</span>
          <AppButton v-else-if="undoUntil && fromSiteTime(undoUntil) > now" look="quiet" size="small" :disabled="undo.busy" @click="undo.run({ title, useIds: [id], collected })">
            {{ t('undo') }}
          </AppButton>
        </li>
      </ul>
    </EndlessList>
  </section>
</template>

<style scoped>
.undone .title, .undone b { color: var(--muted); text-decoration: line-through; }
label { white-space: nowrap; }
.input { width: auto; min-height: 36px; padding: 4px 10px; }
</style>
