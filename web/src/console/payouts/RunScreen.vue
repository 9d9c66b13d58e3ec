<!-- The payouts of one run, from the bank's file to its references. -->
<script setup lang="ts">
import { Download } from '@element-plus/icons-vue'
import { ElButton, ElTag } from 'element-plus'
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import { download } from '@/shared/api/download'
import { attempt } from '../parts/actions'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import { formatSum } from '../parts/money'
import PagedTable from '../parts/PagedTable.vue'
import { useTable } from '../parts/useTable'
import { words } from '../texts'
import type { Column, Payout, Tone } from '../types'
import ManyReferencesDialog from './ManyReferencesDialog.vue'
import PayeeAccount from './PayeeAccount.vue'
import ReferenceDialog from './ReferenceDialog.vue'
import { t } from './texts'
import VoidDialog from './VoidDialog.vue'

const { id } = defineProps<{ id: number }>()

const tones: Record<Payout['state'], Tone> = { waiting: 'warning', paid: 'success', cancelled: 'info' }

const table = useTable((query) => dataOf(api.GET('/admin/payouts/{id}', { params: { path: { id }, query } })))
const recording = ref<Payout>()
const voiding = ref<Payout>()
const isRecordingMany = ref(false)
const isDownloading = ref(false)

const columns = computed<Column[]>(() => [
  { key: 'payee', label: t('payee') },
  { key: 'account', label: t('account') },
  { key: 'amount', label: t('amount') },
  { key: 'state', label: words('status') },
  { key: 'actions', label: words('actions') },
])

async function downloadBankFile(): Promise<void> {
  isDownloading.value = true
  await attempt(() => download(`/admin/payouts/${id}/bank.csv`, `payouts-${id}.csv`))
  isDownloading.value = false
}
</script>

<template>
  <ConsoleScreen :title="t('run', { id })" :hint="t('runHint')">
    <template #actions>
      <ElButton :tag="RouterLink" to="/console/payouts">{{ t('allRuns') }}</ElButton>
      <ElButton @click="isRecordingMany = true">{{ t('recordMany') }}</ElButton>
      <ElButton type="primary" :icon="Download" :loading="isDownloading" @click="downloadBankFile">{{ t('bankFile') }}</ElButton>
    </template>
    <PagedTable :table="table" :columns="columns" :empty-text="t('nothingDue')">
      <template #payee="{ row }"><b>{{ row.payee }}</b><span class="console-note">{{ t('payout', { id: row.id }) }}</span></template>
      <template #account="{ row }"><PayeeAccount :due="row" /></template>
      <template #amount="{ row }">{{ formatSum(row.amount) }}</template>
      <template #state="{ row }">
        <ElTag :type="tones[row.state]" round disable-transitions>{{ t(row.state) }}</ElTag>
        <span class="console-note">{{ row.reference }}</span>
      </template>
      <template #actions="{ row }">
        <template v-if="row.state !== 'cancelled'">
          <ElButton link type="primary" @click="recording = row">{{ t(row.state === 'paid' ? 'correct' : 'record') }}</ElButton>
          <ElButton link @click="voiding = row">{{ t('void') }}</ElButton>
        </template>
      </template>
    </PagedTable>
    <ReferenceDialog v-if="recording" :run-id="id" :payout="recording" @closing="table.load.reload" @closed="recording = undefined" />
    <ManyReferencesDialog v-if="isRecordingMany" :run-id="id" @closing="table.load.reload" @closed="isRecordingMany = false" />
    <VoidDialog v-if="voiding" :run-id="id" :payout="voiding" @closing="table.load.reload" @closed="voiding = undefined" />
  </ConsoleScreen>
</template>
