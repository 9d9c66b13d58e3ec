import type { CheckInMonth } from '@/shared/api/types'

const dayMs = 86_400_000
const makeUpReachDays = 30

export interface Day {
  number: number
  date: string
  isToday: boolean
  isFuture: boolean
  isCheckedIn: boolean
  canMakeUp: boolean
}

/** Months are written like 2030-01. All sums are in UTC, so the browser's zone cannot shift a day. */
export function addMonths(month: string, count: number): string {
  const first = new Date(`${month}-01`)
  first.setUTCMonth(first.getUTCMonth() + count)
  return first.toISOString().slice(0, 7)
}

/** From 1 for Monday to 7 for Sunday. */
export function firstWeekday(month: string): number {
  return new Date(`${month}-01`).getUTCDay() || 7
}

export function daysOf({ month, days, today, makeUpsLeft }: CheckInMonth): Day[] {
  const length = (Date.parse(`${addMonths(month, 1)}-01`) - Date.parse(`${month}-01`)) / dayMs
  return Array.from({ length }, (_, index) => {
    const number = index + 1
    const date = `${month}-${String(number).padStart(2, '0')}`
    const age = (Date.parse(today) - Date.parse(date)) / dayMs
    const isCheckedIn = days.includes(number)
    const canMakeUp = !isCheckedIn && makeUpsLeft > 0 && age > 0 && age <= makeUpReachDays
    return { number, date, isToday: age === 0, isFuture: age < 0, isCheckedIn, canMakeUp }
  })
}
