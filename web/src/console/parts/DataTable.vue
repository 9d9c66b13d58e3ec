<!-- A table that turns into a list of cards on a phone, where ElTable could only scroll sideways. -->
<script setup lang="ts" generic="Row extends { id: number | string }">
import type { Column } from '../types'

defineProps<{ columns: Column[]; rows: Row[] }>()
defineSlots<Record<string, (props: { row: Row }) => unknown>>()
</script>

<template>
  <table>
    <thead>
      <tr>
        <th v-for="{ key, label } in columns" :key="key" scope="col" :class="`column-${key}`">{{ label }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in rows" :key="row.id">
        <td v-for="{ key, label } in columns" :key="key" :class="`column-${key}`" :data-label="label">
          <div><slot :name="key" :row="row" /></div>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 10px 16px; border-bottom: 1px solid var(--line); text-align: left; }
th { color: var(--muted); font-size: 13px; font-weight: 500; white-space: nowrap; }
td { overflow-wrap: anywhere; }
tbody tr:last-child td { border-bottom: 0; }
.column-actions { text-align: right; white-space: nowrap; }

@media (min-width: 721px) {
  tbody tr:hover { background: #f6f4f266; }
  td { min-width: 84px; }
}

@media (max-width: 720px) {
  thead { display: none; }
  table, tbody, tr { display: block; }
  tr { padding: 12px 14px; }
  tr + tr { border-top: 1px solid var(--line); }
  td { display: flex; align-items: baseline; justify-content: space-between; gap: 16px; padding: 3px 0; border: 0; text-align: right; }
  td::before { content: attr(data-label); flex: none; color: var(--muted); font-size: 13px; }
  td:first-child { padding-bottom: 8px; text-align: left; }
  td:first-child::before, .column-actions::before { content: none; }
  .column-actions { justify-content: flex-end; }
  .column-actions :deep(.el-button) { min-height: 32px; }
}
</style>
