<script setup lang="ts">
import { reactive } from 'vue'
import { api, send } from '@/shared/api/client'
import FormDialog from '../parts/FormDialog.vue'
import { formatSum } from '../parts/money'
import ReasonField from '../parts/ReasonField.vue'
import { useSetting } from '../parts/saving'
import type { Payout } from '../types'
import { t } from './texts'

const { runId, payout } = defineProps<{ runId: number; payout: Payout }>()

const form = reactive({ reason: '' })
const saving = useSetting(form, ({ reason }) =>
  send(api.POST('/admin/payouts/{id}/void', { params: { path: { id: runId } }, body: { payoutId: payout.id, reason, seenReference: payout.reference } })),
)
</script>

<template>
  <FormDialog :title="t('transferTitle', { payee: payout.payee, amount: formatSum(payout.amount) })" :model="form" :saving="saving" :save-text="t('void')">
    <p class="console-caution whole">{{ t('voidEffect') }}</p>
    <p v-if="payout.reference" class="console-caution whole">{{ t('voidPaid', { reference: payout.reference }) }}</p>
    <ReasonField v-model="form.reason" />
  </FormDialog>
</template>
