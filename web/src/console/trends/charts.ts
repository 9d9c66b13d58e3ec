import type { EChartsCoreOption } from 'echarts/core'
import { dayAxes } from '../parts/dayAxes'
import { words } from '../texts'
import type { DayFigures } from '../types'
import { t } from './texts'

export const colours = { sold: '#ea4f1b', redeemed: '#12925a', stars: '#3577d4' }

export function sumOf(days: DayFigures[], figure: (day: DayFigures) => number): number {
  return days.reduce((sum, day) => sum + figure(day), 0)
}

/** To two decimals, or nothing if those days have no review. */
export function averageStars(days: DayFigures[]): number | undefined {
  const reviews = sumOf(days, (day) => day.reviews)
  return reviews > 0 ? Math.round((100 * sumOf(days, (day) => day.stars)) / reviews) / 100 : undefined
}

export function salesChart(days: DayFigures[]): EChartsCoreOption {
  const yuan = (key: 'sold' | 'redeemed'): number[] => days.map((day) => day[key].amount / 100)
  return {
    ...dayAxes(days, {}),
    // Bars and a line, since their colours alone would not tell them apart for everyone.
    series: [
      { id: 'sold', name: words('sold'), type: 'bar', color: '#f7a07d', barMaxWidth: 18, data: yuan('sold') },
      { id: 'redeemed', name: words('redeemed'), type: 'line', color: colours.redeemed, data: yuan('redeemed') },
    ],
  }
}

export function ratingChart(days: DayFigures[]): EChartsCoreOption {
  const daily = days.map((day) => averageStars([day]))
  const running = days.map((_, index) => averageStars(days.slice(0, index + 1)))
  return {
    ...dayAxes(days, { min: 0, max: 5, interval: 1 }),
    series: [
      { id: 'daily', name: t('dayAverage'), type: 'bar', color: '#b9d0f1', barMaxWidth: 14, data: daily },
      { id: 'running', name: t('runningAverage'), type: 'line', color: colours.stars, showSymbol: days.length < 10, data: running },
    ],
  }
}
