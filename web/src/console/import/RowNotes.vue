<!-- A file's problems or its warnings, by row and column. `count` may be more than the server lists. -->
<script setup lang="ts">
import { computed } from 'vue'
import DataTable from '../parts/DataTable.vue'
import type { Column, ImportSummary } from '../types'
import { t } from './texts'

const { kind, notes } = defineProps<{ kind: 'problem' | 'warning'; notes: ImportSummary['problems']; count: number }>()

const rows = computed(() => notes.map((note, id) => ({ ...note, id })))
const columns = computed<Column[]>(() => [
  { key: 'row', label: t('row') },
  { key: 'column', label: t('column') },
  { key: 'message', label: t(kind) },
])
</script>

<template>
  <section class="console-card" :aria-label="t(`${kind}s`)">
    <div class="console-bar">
      <h2>{{ notes.length < count ? t(`${kind}sCut`, { n: notes.length, count }) : t(`${kind}s`) }}</h2>
    </div>
    <DataTable :columns="columns" :rows="rows">
      <template #row="{ row }">{{ row.row }}</template>
      <template #column="{ row }">{{ row.column || '–' }}</template>
      <template #message="{ row }">{{ row.message }}</template>
    </DataTable>
  </section>
</template>
