<script setup lang="ts">
import { LineChart } from 'echarts/charts'
import { GridComponent, LegendComponent, TooltipComponent } from 'echarts/components'
import { type ECharts, type EChartsCoreOption, init, use } from 'echarts/core'
import { CanvasRenderer } from 'echarts/renderers'
import { onBeforeUnmount, onMounted, ref, shallowRef, watchEffect } from 'vue'
import { toSiteTime } from '@/shared/clock'
import { figures, type Sample } from './figures'
import { t } from './texts'

use([LineChart, GridComponent, LegendComponent, TooltipComponent, CanvasRenderer])

const props = defineProps<{ samples: Sample[] }>()

const shortestSpanMs = 30_000

const box = ref<HTMLElement>()
const chart = shallowRef<ECharts>()
const resizes = new ResizeObserver(() => chart.value?.resize())

const timeOfDay = (epochMs: number): string => toSiteTime(epochMs).slice(11)

function options(samples: Sample[]): EChartsCoreOption {
  const first = samples[0]?.at ?? 0
  return {
    animation: false,
    grid: { top: 44, right: 16, bottom: 4, left: 4 },
    legend: { top: 4, left: 0, icon: 'roundRect', itemWidth: 14, itemHeight: 4, itemGap: 14 },
    // Drawn on the canvas, so that nothing in it is ever read as HTML.
    tooltip: { trigger: 'axis', renderMode: 'richText', confine: true },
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

watchEffect(() => chart.value?.setOption(options(props.samples)))

onMounted(() => {
  if (!box.value) return
  chart.value = init(box.value)
  resizes.observe(box.value)
})

onBeforeUnmount(() => {
  resizes.disconnect()
  chart.value?.dispose()
})
</script>

<template>
  <div ref="box" class="sale-chart" role="img" :aria-label="t('chartLabel')" />
</template>

<style scoped>
.sale-chart { height: clamp(280px, 100vh - 470px, 560px); }
</style>
