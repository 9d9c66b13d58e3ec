<script setup lang="ts">
import { ElButton, ElRadioButton, ElRadioGroup, ElTag } from 'element-plus'
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { api, dataOf, send } from '@/shared/api/client'
import { sendOnce } from '@/shared/api/once'
import { formatDateTime } from '@/shared/format'
import { useShopTypes } from '@/shared/shopTypes'
import { common } from '@/shared/texts'
import { merchantTerm } from '@/shared/trade/texts'
import LicenceFacts from '../merchants/LicenceFacts.vue'
import { attemptWrite, confirmed } from '../parts/actions'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import PagedTable from '../parts/PagedTable.vue'
import { useChoiceFilter, useTable } from '../parts/useTable'
import { words } from '../texts'
import type { ApplicationRow, Column, Tone } from '../types'
import ApplicationSubject from './ApplicationSubject.vue'
import { approvalQuestion } from './approval'
import RejectDialog from './RejectDialog.vue'
import { t } from './texts'

const tones: Record<ApplicationRow['status'], Tone> = { pending: 'warning', approved: 'success', rejected: 'info' }
const statuses = Object.keys(tones) as ApplicationRow['status'][]

const status = useChoiceFilter('status', statuses)
const table = useTable((paging) => dataOf(api.GET('/admin/applications', { params: { query: { ...paging, status: status.value } } })))
const types = useShopTypes()
const rejecting = ref<ApplicationRow>()

const columns = computed<Column[]>(() => [
  { key: 'shop', label: words('shop') },
  { key: 'licence', label: t('licence') },
  { key: 'applicant', label: t('applicant') },
  { key: 'contact', label: t('contact') },
  { key: 'status', label: words('status') },
  { key: 'actions', label: words('actions') },
])

async function approve(application: ApplicationRow): Promise<void> {
  if (!(await confirmed(t('approve'), approvalQuestion(application)))) return
  const put = (requestId: string): Promise<unknown> =>
    send(api.PUT('/admin/applications/{id}', { params: { path: { id: application.id } }, body: { approved: true, requestId } }))
  await attemptWrite(() => sendOnce(put), common('saved'))
  await table.load.reload()
}
</script>

<template>
  <ConsoleScreen :title="words('applications')" :hint="t('hint')">
    <PagedTable :table="table" :columns="columns" :empty-text="t('none')">
      <template #filters>
        <ElRadioGroup :model-value="status ?? 'all'" :aria-label="words('status')" @change="status = statuses.find((one) => one === $event)">
          <ElRadioButton value="all">{{ t('all') }}</ElRadioButton>
          <ElRadioButton v-for="choice in statuses" :key="choice" :value="choice">{{ merchantTerm(choice) }}</ElRadioButton>
        </ElRadioGroup>
      </template>
      <template #shop="{ row }"><ApplicationSubject :application="row" :types="types.data" /></template>
      <template #licence="{ row }">
        <LicenceFacts v-if="row.licence" :licence="row.licence" />
        <LicenceFacts v-if="row.presentLicence && row.status === 'pending'" :licence="row.presentLicence" :caption="t('presentLicence')" />
        <span v-if="!row.licence && !row.merchantId && row.kind !== 'rename'" class="console-note">{{ t('noLicence') }}</span>
        <ElButton v-if="row.merchantId" link type="primary" size="small" :tag="RouterLink" :to="`/console/shops?merchant=${row.merchantId}`">{{ t('merchantShops') }}</ElButton>
      </template>
      <template #applicant="{ row }">
        {{ row.nickName }}
        <span class="console-note">#{{ row.userId }} · {{ formatDateTime(row.createTime) }}</span>
      </template>
      <template #contact="{ row }">{{ row.contact }}<span class="console-note typed">{{ row.note }}</span></template>
      <template #status="{ row }">
        <ElTag :type="tones[row.status]" round disable-transitions>{{ merchantTerm(row.status) }}</ElTag>
        <span v-if="row.reason" class="console-note typed">{{ row.reason }}</span>
      </template>
      <template #actions="{ row }">
        <template v-if="row.status === 'pending'">
          <ElButton link type="primary" @click="approve(row)">{{ t('approve') }}</ElButton>
          <ElButton link @click="rejecting = row">{{ t('reject') }}</ElButton>
        </template>
      </template>
    </PagedTable>
    <RejectDialog v-if="rejecting" :application="rejecting" @closing="table.load.reload" @closed="rejecting = undefined" />
  </ConsoleScreen>
</template>

<style scoped>
.typed { max-width: 22em; white-space: pre-wrap; }
</style>
