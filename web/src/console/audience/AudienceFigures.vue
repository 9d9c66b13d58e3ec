<script setup lang="ts">
import { computed } from 'vue'
import type { Audience } from '@/shared/api/types'
import { language } from '@/shared/i18n'
import LoadState from '@/shared/LoadState.vue'
import ChartBox from '../parts/ChartBox.vue'
import DataTable from '../parts/DataTable.vue'
import FigureCard from '../parts/FigureCard.vue'
import { words } from '../texts'
import type { Column } from '../types'
import { audienceChart, colours } from './chart'
import { t } from './texts'

const { audience } = defineProps<{ audience: Audience }>()

const dailyVisitors = computed<number>(() => audience.days.reduce((sum, { visitors }) => sum + visitors, 0) / (audience.days.length || 1))
const busiest = computed(() => audience.days.filter(({ views }) => views > 0).sort((a, b) => b.views - a.views)[0])

const columns = computed<Column[]>(() => [
  { key: 'day', label: words('day') },
  { key: 'views', label: t('views') },
  { key: 'visitors', label: t('visitors') },
])

function inFull(count: number): string {
  return count.toLocaleString(language.value, { maximumFractionDigits: 1 })
}
</script>

<template>
  <div class="console-figures">
    <FigureCard :label="t('views')" :figure="inFull(audience.views)" :note="t('viewsHint')" :colour="colours.views" />
    <FigureCard :label="t('unique')" :figure="inFull(audience.visitors)" :note="t('uniqueHint')" :colour="colours.visitors" />
    <FigureCard :label="t('daily')" :figure="inFull(dailyVisitors)" :note="t('dailyHint')" />
    <FigureCard :label="t('busiest')" :figure="inFull(busiest?.views ?? 0)" :note="busiest?.day ?? '–'" />
  </div>
  <div class="console-card console-panel">
    <h2>{{ t('byDay') }}</h2>
    <LoadState compact :empty="audience.views === 0" :empty-text="t('none')">
      <ChartBox class="chart" :label="t('chart')" :options="audienceChart(audience.days)" />
    </LoadState>
  </div>
  <details class="console-card">
    <summary>{{ words('dayTable') }}</summary>
    <DataTable :columns="columns" :rows="audience.days.map((day) => ({ ...day, id: day.day })).reverse()">
      <template #day="{ row }"><b>{{ row.day }}</b></template>
      <template #views="{ row }">{{ inFull(row.views) }}</template>
      <template #visitors="{ row }">{{ inFull(row.visitors) }}</template>
    </DataTable>
  </details>
</template>

<style scoped>
.chart { height: 300px; }
</style>
