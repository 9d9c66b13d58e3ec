<script setup lang="ts">
import { BarChart, LineChart } from 'echarts/charts'
import { GridComponent, LegendComponent, TooltipComponent } from 'echarts/components'
import { type ECharts, type EChartsCoreOption, init, use } from 'echarts/core'
import { CanvasRenderer } from 'echarts/renderers'
import { onBeforeUnmount, onMounted, ref, shallowRef, watchEffect } from 'vue'

use([BarChart, LineChart, GridComponent, LegendComponent, TooltipComponent, CanvasRenderer])

const props = defineProps<{ label: string; options: EChartsCoreOption }>()

const frame: EChartsCoreOption = {
  animation: false,
  grid: { top: 44, right: 16, bottom: 4, left: 4 },
  legend: { top: 4, left: 0, icon: 'roundRect', itemWidth: 14, itemHeight: 4, itemGap: 14 },
  // Drawn on the canvas, so that nothing in it is ever read as HTML.
  tooltip: { trigger: 'axis', renderMode: 'richText', confine: true },
}

const box = ref<HTMLElement>()
const chart = shallowRef<ECharts>()
const resizes = new ResizeObserver(() => chart.value?.resize())

watchEffect(() => chart.value?.setOption({ ...frame, ...props.options }))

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
  <div ref="box" role="img" :aria-label="label" />
</template>
