import type { EChartsCoreOption } from 'echarts/core'

export function dayAxes(days: { day: string }[], range: object): EChartsCoreOption {
  return {
    xAxis: {
      type: 'category',
      data: days.map(({ day }) => day),
      axisLine: { lineStyle: { color: '#ded9d3' } },
      axisLabel: { formatter: (day: string) => day.slice(5), color: '#746e69' },
    },
    yAxis: { type: 'value', splitLine: { lineStyle: { color: '#efebe7' } }, ...range },
  }
}
