<!-- A table with its filters, its states and its pager. Slots other than `filters` fill the columns. -->
<script setup lang="ts" generic="Row extends { id: number | string }">
import { ElButton } from 'element-plus'
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import LoadState from '@/shared/LoadState.vue'
import { words } from '../texts'
import type { Column } from '../types'
import DataTable from './DataTable.vue'
import TablePager from './TablePager.vue'
import type { Table } from './useTable'

const props = defineProps<{ table: Table<Row>; columns: Column[]; emptyText: string; noMatchText?: string }>()
defineSlots<{ filters?: (props: object) => unknown } & Record<string, (props: { row: Row }) => unknown>>()

const route = useRoute()
const isFiltered = computed<boolean>(() => Object.keys(route.query).length > 0)
const rows = computed<Row[]>(() => props.table.load.data?.rows ?? [])

function turnTo(number: number): void {
  const { page } = props.table
  page.value = number
}
</script>

<template>
  <div class="console-card">
    <div v-if="$slots.filters" class="table-filters" role="search">
      <slot name="filters" />
      <ElButton v-if="isFiltered" link type="primary" @click="$router.replace({ query: {} })">
        {{ words('clearFilters') }}
      </ElButton>
    </div>
    <LoadState v-if="table.load.isTooDeep" empty :empty-text="table.load.error">
      <template #empty><ElButton @click="turnTo(1)">{{ words('firstPage') }}</ElButton></template>
    </LoadState>
    <LoadState
      v-else
      :loading="table.load.loading && rows.length === 0"
      :error="table.load.error"
      :empty="rows.length === 0"
      :empty-text="isFiltered ? (noMatchText ?? words('noMatch')) : emptyText"
      @retry="table.load.reload"
    >
      <DataTable :columns="columns" :rows="rows" :aria-busy="table.load.loading">
        <template v-for="{ key } in columns" #[key]="{ row }"><slot :name="key" :row="row" /></template>
      </DataTable>
      <TablePager class="pager" :table="table" />
    </LoadState>
  </div>
</template>

<style scoped>
.table-filters { display: flex; flex-wrap: wrap; align-items: center; gap: 10px; padding: 14px 16px; border-bottom: 1px solid var(--line); }
.table-filters > :deep(.el-input), .table-filters > :deep(.el-select) { flex: 1 1 150px; max-width: 250px; }
/* Rows that are being replaced must not open a form with their old values. */
[aria-busy='true'] { opacity: 0.5; pointer-events: none; transition: opacity 0.2s 0.15s; }
.pager { border-top: 1px solid var(--line); }

@media (max-width: 720px) {
  .table-filters > :deep(.el-input), .table-filters > :deep(.el-select) { max-width: none; }
}
</style>
