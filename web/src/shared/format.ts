import { fromSiteTime, serverNow } from './clock'
import { language } from './i18n'
import { common } from './texts'

/** 6600 fen is "66" and 6650 is "66.50". */
export function formatYuan(fen: number): string {
  return (fen / 100).toFixed(fen % 100 === 0 ? 0 : 2)
}

export function formatMoney(fen: number): string {
  return `¥${formatYuan(fen)}`
}

export function formatCount(count: number): string {
  return new Intl.NumberFormat(language.value, { notation: 'compact', maximumFractionDigits: 1 }).format(count)
}

export function formatDistance(metres: number): string {
  const rounded = Math.round(metres)
  return rounded < 1000 ? `${rounded} m` : `${(metres / 1000).toFixed(1)} km`
}

/** 2030-01-31T10:00:00 is "2030-01-31 10:00". */
export function formatDateTime(wallClock: string): string {
  return wallClock.slice(0, 16).replace('T', ' ')
}

export function formatAgo(wallClock: string): string {
  const minutes = Math.floor((serverNow() - fromSiteTime(wallClock)) / 60_000)
  const hours = Math.floor(minutes / 60)
  const days = Math.floor(hours / 24)
  if (minutes < 1) return common('justNow')
  if (hours < 1) return common('minutesAgo', { n: minutes })
  if (days < 1) return common('hoursAgo', { n: hours })
  return days < 7 ? common('daysAgo', { n: days }) : wallClock.slice(0, 10)
}
