<!-- What a preview has found, or an import has done. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { ShopType } from '@/shared/api/types'
import DataTable from '../parts/DataTable.vue'
import FigureCard from '../parts/FigureCard.vue'
import { words } from '../texts'
import type { Column, ImportSummary } from '../types'
import RowNotes from './RowNotes.vue'
import { t } from './texts'

const { summary } = defineProps<{ summary: ImportSummary; types: ShopType[] }>()

const counts = ['added', 'updated', 'unchanged', 'owned', 'repeated'] as const

const shopColumns = computed<Column[]>(() => [
  { key: 'name', label: words('name') },
  ...(['type', 'address', 'position', 'price', 'hours', 'phone'] as const).map((key) => ({ key, label: t(key) })),
])

function numbered<Row>(rows: Row[]): (Row & { id: number })[] {
  return rows.map((row, id) => ({ ...row, id }))
}
</script>

<template>
  <RowNotes v-if="summary.problemCount > 0" kind="problem" :notes="summary.problems" :count="summary.problemCount" />
  <!-- The server counts nothing while there are problems. -->
  <div v-else class="console-figures">
    <FigureCard v-for="count in counts" :key="count" :label="t(count)" :figure="String(summary[count])" :note="t(`${count}Note`)" />
  </div>
  <RowNotes v-if="summary.warningCount > 0" kind="warning" :notes="summary.warnings" :count="summary.warningCount" />
  <section v-if="summary.preview.length > 0" class="console-card" :aria-label="t('firstRows')">
    <div class="console-bar"><h2>{{ t('firstRows') }}</h2></div>
    <DataTable :columns="shopColumns" :rows="numbered(summary.preview)">
      <template #name="{ row }"><b>{{ row.name }}</b></template>
      <template #type="{ row }">{{ types.find(({ id }) => id === row.typeId)?.name ?? `#${row.typeId}` }}</template>
      <template #address="{ row }">{{ row.address }}<span class="console-note">{{ row.area }}</span></template>
      <template #position="{ row }">{{ row.x.toFixed(5) }}, {{ row.y.toFixed(5) }}</template>
      <template #price="{ row }">{{ row.avgPrice ? `¥${row.avgPrice}` : '–' }}</template>
      <template #hours="{ row }">{{ row.openHours || '–' }}</template>
      <template #phone="{ row }">{{ row.phone || '–' }}</template>
    </DataTable>
  </section>
</template>

<style scoped>
@media (min-width: 721px) {
  .console-figures { grid-template-columns: repeat(5, minmax(0, 1fr)); }
}
</style>
