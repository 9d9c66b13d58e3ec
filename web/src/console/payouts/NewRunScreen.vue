<!-- What a run would pay, and the button that makes it at that total. -->
<script setup lang="ts">
import { ElAlert, ElButton } from 'element-plus'
import { computed, ref } from 'vue'
import { RouterLink, useRoute, useRouter } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import { sendOnce } from '@/shared/api/once'
import { daysBefore, today } from '@/shared/days'
import LoadState from '@/shared/LoadState.vue'
import { onReturn } from '@/shared/onReturn'
import { useLoad } from '@/shared/useLoad'
import { attemptWrite, confirmed } from '../parts/actions'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import DayField from '../parts/DayField.vue'
import { formatSum } from '../parts/money'
import { useDayFilter } from '../parts/period'
import type { RunPreview } from '../types'
import DueTable from './DueTable.vue'
import { t } from './texts'

const route = useRoute()
const router = useRouter()
const ownPath = route.path

const askedDay = useDayFilter('to')
const lastDay = computed<string>(() => askedDay.value ?? daysBefore(today(), 1))
const preview = useLoad(() => dataOf(api.GET('/admin/payouts/due', { params: { query: { to: lastDay.value } } })), lastDay)
onReturn(preview.refresh)

const due = computed<RunPreview | undefined>(() => (preview.error ? undefined : preview.data))
const lackingAccounts = computed<number>(() => due.value?.payouts.filter(({ accountNumber }) => !accountNumber).length ?? 0)
const isRunning = ref(false)

function summaryOf({ total, payouts }: RunPreview): string {
  return t('summary', { n: payouts.length, total: formatSum(total) })
}

async function makeRun(seen: RunPreview): Promise<void> {
  if (!(await confirmed(t('makeRun'), t('confirmRun', { day: seen.to, summary: summaryOf(seen) })))) return
  isRunning.value = true
  await attemptWrite(async () => {
    const id = await sendOnce((requestId) => dataOf(api.POST('/admin/payouts', { body: { to: seen.to, seenTotal: seen.total, requestId } })))
    if (route.path === ownPath) await router.replace(`/console/payouts/${id}`)
  })
  // Still here, so it was refused or not answered, and the preview is out of date.
  if (route.path === ownPath) await preview.reload()
  isRunning.value = false
}
</script>

<template>
  <ConsoleScreen :title="t('newRun')" :hint="t('newHint')">
    <template #actions><ElButton :tag="RouterLink" to="/console/payouts">{{ t('allRuns') }}</ElButton></template>
    <div class="console-stack">
      <div class="console-card">
        <div class="console-bar">
          <DayField :model-value="lastDay" :label="t('lastDay')" required @update:model-value="askedDay = $event" />
          <template v-if="due?.payouts.length">
            <h2 aria-live="polite">{{ summaryOf(due) }}</h2>
            <ElButton type="primary" :loading="isRunning" @click="makeRun(due)">{{ t('makeRun') }}</ElButton>
          </template>
        </div>
      </div>
      <ElAlert v-if="lackingAccounts > 0" type="warning" :title="t('lackingAccounts', { n: lackingAccounts })" :closable="false" show-icon />
      <DueTable v-if="due" :payouts="due.payouts" />
      <div v-else class="console-card"><LoadState loading :error="preview.error" @retry="preview.reload" /></div>
      <template v-if="due?.debtors.length">
        <ElAlert type="info" :title="t('debtors')" :closable="false" show-icon />
        <DueTable :payouts="due.debtors" />
      </template>
    </div>
  </ConsoleScreen>
</template>
