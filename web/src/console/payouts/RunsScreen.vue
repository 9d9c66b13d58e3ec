<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue'
import { ElButton, ElTag } from 'element-plus'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import { formatDateTime } from '@/shared/format'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import { formatSum } from '../parts/money'
import PagedTable from '../parts/PagedTable.vue'
import { formatPeriod } from '../parts/period'
import { useTable } from '../parts/useTable'
import { words } from '../texts'
import type { Column } from '../types'
import { t } from './texts'

const table = useTable((query) => dataOf(api.GET('/admin/payouts', { params: { query } })))

const columns = computed<Column[]>(() => [
  { key: 'period', label: words('period') },
  { key: 'total', label: t('total') },
  { key: 'status', label: words('status') },
  { key: 'time', label: t('created') },
  { key: 'actions', label: words('actions') },
])
</script>

<template>
  <ConsoleScreen :title="words('payouts')" :hint="t('hint')">
    <template #actions><ElButton type="primary" :icon="Plus" :tag="RouterLink" to="/console/payouts/new">{{ t('newRun') }}</ElButton></template>
    <PagedTable :table="table" :columns="columns" :empty-text="t('none')">
      <template #period="{ row }">
        <b>{{ row.from ? formatPeriod({ from: row.from, to: row.to }) : t('upTo', { day: row.to }) }}</b>
        <span class="console-note">{{ t('run', { id: row.id }) }}</span>
      </template>
      <template #total="{ row }">{{ formatSum(row.total) }}<span class="console-note">{{ t('payoutCount', { n: row.count }) }}</span></template>
      <template #status="{ row }">
        <ElTag v-if="row.waiting > 0" type="warning" round disable-transitions>{{ t('waitingCount', { n: row.waiting }) }}</ElTag>
        <ElTag v-else type="success" round disable-transitions>{{ t('nothingWaits') }}</ElTag>
      </template>
      <template #time="{ row }">{{ formatDateTime(row.createTime) }}</template>
      <template #actions="{ row }"><ElButton link type="primary" :tag="RouterLink" :to="`/console/payouts/${row.id}`">{{ t('view') }}</ElButton></template>
    </PagedTable>
  </ConsoleScreen>
</template>
