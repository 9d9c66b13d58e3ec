<!-- A table with its states, and a pager that goes on for as long as pages are full. -->
<script setup lang="ts" generic="Row extends { id: number | string }">
import { ElPagination } from 'element-plus'
import { computed } from 'vue'
import LoadState from '@/shared/LoadState.vue'
import { words } from '../texts'
import type { Column } from '../types'
import DataTable from './DataTable.vue'
import { pageSize } from './useTable'
import type { UncountedPages } from './useUncountedPages'

const props = defineProps<{ pages: UncountedPages<Row>; columns: Column[]; emptyText: string }>()
defineSlots<Record<string, (props: { row: Row }) => unknown>>()

const { load, page } = props.pages
const rows = computed<Row[]>(() => load.data ?? [])
</script>

<template>
  <LoadState v-if="load.isTooDeep" empty :empty-text="load.error" />
  <LoadState v-else :loading="!load.data" :error="load.error" :empty="rows.length === 0" :empty-text="page > 1 ? words('noMore') : emptyText" @retry="load.reload">
    <DataTable :columns="columns" :rows="rows">
      <template v-for="{ key } in columns" #[key]="{ row }"><slot :name="key" :row="row" /></template>
    </DataTable>
  </LoadState>
  <ElPagination
    v-model:current-page="page"
    layout="prev, pager, next"
    :page-count="rows.length === pageSize && !load.isTooDeep ? page + 1 : page"
    :pager-count="5"
    hide-on-single-page
  />
</template>

<style scoped>
.el-pagination { justify-content: flex-end; padding: 10px 16px; border-top: 1px solid var(--line); }
</style>
