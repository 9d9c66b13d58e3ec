<!-- The charts' figures, for those who cannot see a canvas or need them exactly. -->
<script setup lang="ts">
import { computed } from 'vue'
import DataTable from '../parts/DataTable.vue'
import { formatSum } from '../parts/money'
import { words } from '../texts'
import type { Column, DayFigures } from '../types'
import { averageStars } from './charts'
import { t } from './texts'

defineProps<{ days: DayFigures[] }>()

const columns = computed<Column[]>(() => [
  { key: 'day', label: words('day') },
  { key: 'sold', label: words('sold') },
  { key: 'redeemed', label: words('redeemed') },
  { key: 'reviews', label: t('reviews') },
  { key: 'average', label: t('average') },
])
</script>

<template>
  <details class="console-card">
    <summary>{{ words('dayTable') }}</summary>
    <DataTable :columns="columns" :rows="days.map((day) => ({ ...day, id: day.day })).reverse()">
      <template #day="{ row }"><b>{{ row.day }}</b></template>
      <template #sold="{ row }">{{ formatSum(row.sold.amount) }}</template>
      <template #redeemed="{ row }">{{ formatSum(row.redeemed.amount) }}</template>
      <template #reviews="{ row }">{{ row.reviews }}</template>
      <template #average="{ row }">{{ averageStars([row])?.toFixed(2) ?? '–' }}</template>
    </DataTable>
  </details>
</template>
