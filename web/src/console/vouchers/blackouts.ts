// Between the days on which a voucher cannot be used, the form's text for them, and the periods in which they are typed.
import { daysBefore, type Period } from '@/shared/days'
import { formatPeriod, isDay, isValidPeriod } from '../parts/period'
import { words } from '../texts'
import { t } from './texts'

export function writeDays(days: string[] = []): string {
  return [...new Set(days)].sort().join(',')
}

export function readDays(text: string): string[] {
  return text ? text.split(',') : []
}

/** Days that follow each other make one row. A row of one day has no `to`. */
export function rowsOf(text: string): Period[] {
  const rows: Period[] = []
  for (const day of readDays(text)) {
    const last = rows.at(-1)
    if (last && (last.to || last.from) === daysBefore(day, 1)) last.to = day
    else rows.push({ from: day, to: '' })
  }
  return rows
}

export function describeDays(text: string): string {
  return rowsOf(text).map(({ from, to }) => formatPeriod({ from, to: to || from })).join(', ')
}

export function problemOf({ from, to }: Period): string | undefined {
  if (!from && !to) return undefined
  if (!isDay(from) || !isDay(to || from)) return t('notADay')
  return isValidPeriod({ from, to: to || from }) ? undefined : words('badPeriod')
}

function daysOf({ from, to }: Period): string[] {
  const days: string[] = []
  for (let day = to || from; day >= from; day = daysBefore(day, 1)) days.push(day)
  return days
}

/** Leaves out a row with a problem, which also keeps the form from being saved. */
export function textOf(rows: Period[]): string {
  return writeDays(rows.filter((row) => row.from && !problemOf(row)).flatMap(daysOf))
}
