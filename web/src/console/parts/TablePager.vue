<script setup lang="ts">
import { ElPagination } from 'element-plus'
import { computed } from 'vue'
import { words } from '../texts'
import { pageSize, type Table } from './useTable'

const props = defineProps<{ table: Table<unknown> }>()

const { load, page } = props.table
const total = computed<number>(() => load.data?.total ?? 0)
</script>

<template>
  <footer>
    <span role="status">{{ words(load.data?.hasMore ? 'manyRows' : 'rows', { n: total }) }}</span>
    <ElPagination v-model:current-page="page" layout="prev, pager, next" :page-size="pageSize" :pager-count="5" :total="total" hide-on-single-page />
  </footer>
</template>

<style scoped>
footer { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 8px; padding: 10px 16px; color: var(--muted); font-size: 13px; }
</style>
