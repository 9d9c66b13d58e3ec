<script setup lang="ts">
import { reactive } from 'vue'
import { api, send } from '@/shared/api/client'
import FormDialog from '../parts/FormDialog.vue'
import { formatSum } from '../parts/money'
import ReasonField from '../parts/ReasonField.vue'
import { useSetting } from '../parts/saving'
import type { Problem } from '../types'
import ProblemSubject from './ProblemSubject.vue'
import { problemName, resolutionEffect, resolutionVerb, t } from './texts'

const { problem } = defineProps<{ problem: Problem }>()

/** What the server records when a problem of each kind is resolved. */
const resolutions: Record<Problem['kind'], Parameters<typeof resolutionVerb>[0]> = {
  refund_refused: 'repaid',
  refund_slow: 'repaid',
  refund_by_hand: 'repaid',
  counter_refund: 'repaid',
  outside_refund: 'writtenOff',
  share_refused: 'throughBalance',
  no_answer: 'givenUp',
  wrong_amount: 'lookedInto',
  bill_missing: 'lookedInto',
  not_in_ledger: 'lookedInto',
  not_in_bill: 'lookedInto',
  amount_differs: 'lookedInto',
}
const resolution = resolutions[problem.kind]

const form = reactive({ reason: '' })
const saving = useSetting(form, (body) => send(api.POST('/admin/money/problems/{id}/resolve', { params: { path: { id: problem.id } }, body })))
</script>

<template>
  <FormDialog :title="problemName(problem.kind)" :model="form" :saving="saving" :save-text="resolutionVerb(resolution)">
    <ProblemSubject class="whole subject" :problem="problem" />
    <p class="console-caution whole">{{ resolutionEffect(resolution, { amount: formatSum(problem.amount) }) }}</p>
    <ReasonField v-model="form.reason" :hint="t('resolveHint')" />
  </FormDialog>
</template>

<style scoped>
.subject { margin-bottom: 12px; }
</style>
