<script setup lang="ts">
import type { EChartsCoreOption } from 'echarts/core'
import { toSiteTime } from '@/shared/clock'
import ChartBox from '../parts/ChartBox.vue'
import { figures, type Sample } from './figures'
import { t } from './texts'

defineProps<{ samples: Sample[] }>()

const shortestSpanMs = 30_000

const timeOfDay = (epochMs: number): string => toSiteTime(epochMs).slice(11)

function options(samples: Sample[]): EChartsCoreOption {
  const first = samples[0]?.at ?? 0
  return {
    xAxis: {
      type: 'time',
      min: first,
      max: Math.max(samples.at(-1)?.at ?? 0, first + shortestSpanMs),
      axisLine: { lineStyle: { color: '#ded9d3' } },
      axisLabel: { formatter: timeOfDay, hideOverlap: true, color: '#746e69', padding: [0, 20] },
      axisPointer: { label: { formatter: ({ value }: { value: number }) => timeOfDay(value) } },
    },
    yAxis: { type: 'value', minInterval: 1, splitLine: { lineStyle: { color: '#efebe7' } } },
    series: figures.map(({ key, colour }) => ({
      id: key,
      name: t(key),
      type: 'line',
      color: colour,
      showSymbol: samples.length === 1,
      // "Stored" mostly lies on top of "accepted", which shows through its dashes.
      lineStyle: { width: 2.5, type: key === 'stored' ? 'dashed' : 'solid' },
      areaStyle: { opacity: key === 'accepted' ? 0.08 : 0 },
      data: samples.map((sample) => [sample.at, sample[key]]),
    })),
  }
}
</script>

<template>
  <ChartBox class="sale-chart" :label="t('chartLabel')" :options="options(samples)" />
</template>

<style scoped>
.sale-chart { height: calc(100vh - 470px); min-height: 280px; max-height: 560px; }
</style>
