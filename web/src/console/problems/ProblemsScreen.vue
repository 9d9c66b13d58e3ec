<script setup lang="ts">
import { ElButton, ElRadioButton, ElRadioGroup } from 'element-plus'
import { computed, ref } from 'vue'
import { api, dataOf, send } from '@/shared/api/client'
import { formatDateTime } from '@/shared/format'
import { attemptUntilSure } from '../parts/actions'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import { formatSum } from '../parts/money'
import PagedTable from '../parts/PagedTable.vue'
import { useChoiceFilter, useTable } from '../parts/useTable'
import { words } from '../texts'
import type { Column, Problem } from '../types'
import ProblemSubject from './ProblemSubject.vue'
import ResolveDialog from './ResolveDialog.vue'
import { problemAdvice, problemName, t } from './texts'

const status = useChoiceFilter('status', ['resolved'])
const table = useTable((paging) => dataOf(api.GET('/admin/money/problems', { params: { query: { ...paging, resolved: status.value === 'resolved' } } })))
const resolving = ref<Problem>()

const columns = computed<Column[]>(() => [
  { key: 'problem', label: t('problem') },
  { key: 'about', label: t('about') },
  { key: 'amount', label: t('amount') },
  { key: 'time', label: t('since') },
  ...(status.value ? [] : [{ key: 'actions', label: words('actions') }]),
])

async function retry({ id }: Problem): Promise<void> {
  await attemptUntilSure(() => send(api.POST('/admin/money/problems/{id}/retry', { params: { path: { id } } })), t('retried'))
  await table.load.reload()
}
</script>

<template>
  <ConsoleScreen :title="words('problems')" :hint="t('hint')">
    <PagedTable :table="table" :columns="columns" :empty-text="t('none')" :no-match-text="t(status ? 'noneResolved' : 'none')">
      <template #filters>
        <ElRadioGroup :model-value="status ?? 'open'" :aria-label="words('status')" @change="status = $event === 'resolved' ? $event : undefined">
          <ElRadioButton v-for="choice in ['open', 'resolved'] as const" :key="choice" :value="choice">{{ t(choice) }}</ElRadioButton>
        </ElRadioGroup>
      </template>
      <template #problem="{ row }">
        <b>{{ problemName(row.kind) }}</b>
        <code v-if="row.cause">{{ row.cause }}</code>
        <span class="console-note">{{ row.resolveTime ? row.resolution : problemAdvice(row.kind) }}</span>
      </template>
      <template #about="{ row }"><ProblemSubject :problem="row" /></template>
      <template #amount="{ row }"><span class="unbroken">{{ row.kind === 'bill_missing' ? '–' : formatSum(row.amount) }}</span></template>
      <template #time="{ row }">
        <span class="unbroken">{{ formatDateTime(row.createTime) }}</span>
        <span v-if="row.resolveTime" class="console-note">{{ t('resolvedAt', { time: formatDateTime(row.resolveTime) }) }}</span>
      </template>
      <template #actions="{ row }">
        <ElButton v-if="row.canRetry" link type="primary" data-single-tap @click="retry(row)">{{ t('retry') }}</ElButton>
        <ElButton link type="primary" @click="resolving = row">{{ t('resolve') }}</ElButton>
      </template>
    </PagedTable>
    <ResolveDialog v-if="resolving" :problem="resolving" @closing="table.load.reload" @closed="resolving = undefined" />
  </ConsoleScreen>
</template>

<style scoped>
code { display: block; font-size: 12px; }
.unbroken { white-space: nowrap; }
</style>
