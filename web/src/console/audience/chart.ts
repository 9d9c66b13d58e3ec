import type { EChartsCoreOption } from 'echarts/core'
import type { Audience } from '@/shared/api/types'
import { dayAxes } from '../parts/dayAxes'
import { t } from './texts'

export const colours = { views: '#ea4f1b', visitors: '#3577d4' }

export function audienceChart(days: Audience['days']): EChartsCoreOption {
  return {
    ...dayAxes(days, { minInterval: 1 }),
    series: [
      { id: 'views', name: t('views'), type: 'bar', color: '#f7a07d', barMaxWidth: 18, data: days.map(({ views }) => views) },
      { id: 'visitors', name: t('visitors'), type: 'line', color: colours.visitors, data: days.map(({ visitors }) => visitors) },
    ],
  }
}
