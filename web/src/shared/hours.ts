// A week of opening hours. Only the server reads typed hours; this checks, words and writes what it gives.
import { toSiteTime } from './clock'
import { defineTexts, language } from './i18n'

/** Minutes from a day's midnight. `closes` passes 1440 when it runs overnight. */
export interface Span {
  opens: number
  closes: number
}

/** Days are 1 for Monday to 7 for Sunday. */
export type Week = (Span & { days: number[] })[]

export const weekdays = [1, 2, 3, 4, 5, 6, 7]
export const minutesPerDay = 24 * 60

/** How often a screen asks again whether a shop is open. */
export const hoursTickMs = 5000

interface Wording {
  days: string[]
  everyDay: string
  through: string
  and: string
  nextDay: (time: string) => string
}

// Not among the texts, since hours are saved in Chinese whatever the reader's language is.
const wordings: Record<'zh' | 'en', Wording> = {
  zh: { days: ['周一', '周二', '周三', '周四', '周五', '周六', '周日'], everyDay: '每天', through: '至', and: ',', nextDay: (time) => `次日${time}` },
  en: { days: ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'], everyDay: 'Daily', through: '–', and: ', ', nextDay: (time) => `${time} next day` },
}

const t = defineTexts('week', { allDay: ['全天', 'all day'], semicolon: ['；', '; '] })

/** Whether the instant, in epoch milliseconds, falls within the week in the site's zone. Undefined without a week. */
export function isOpenAt(week: Week | undefined, instant: number): boolean | undefined {
  if (!week) return undefined
  const wallClock = new Date(`${toSiteTime(instant)}Z`)
  const today = wallClock.getUTCDay() || 7
  const minute = wallClock.getUTCHours() * 60 + wallClock.getUTCMinutes()
  const covers = (day: number, at: number): boolean => spansOn(week, day).some(({ opens, closes }) => opens <= at && at < closes)
  return covers(today, minute) || covers(today - 1 || 7, minute + minutesPerDay)
}

/** Earliest first. */
export function spansOn(week: Week, day: number): Span[] {
  return week
    .filter(({ days }) => days.includes(day))
    .map(({ opens, closes }) => ({ opens, closes }))
    .sort((one, other) => one.opens - other.opens)
}

export function dayName(day: number, wording = wordings[language.value]): string {
  return wording.days[day - 1] ?? ''
}

/** 570 is "09:30". */
export function clockTime(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':')
}

function spanText({ opens, closes }: Span, wording: Wording): string {
  return `${clockTime(opens)}-${closes > minutesPerDay ? wording.nextDay(clockTime(closes - minutesPerDay)) : clockTime(closes)}`
}

/** Three or more days in a row are written as a range. */
function daysText(days: number[], wording: Wording): string {
  if (days.length === weekdays.length) return wording.everyDay
  const runs: string[][] = []
  for (const day of days) {
    if (!days.includes(day - 1)) runs.push([])
    runs.at(-1)?.push(dayName(day, wording))
  }
  return runs.flatMap((run) => (run.length < 3 ? run : [run[0], run.at(-1)].join(wording.through))).join(wording.and)
}

/** One line for each set of days that share their hours. */
function linesOf(week: Week, wording: Wording): string[] {
  const daysByHours = new Map<string, number[]>()
  for (const day of weekdays) {
    const hours = spansOn(week, day).map((span) => spanText(span, wording)).join(' ')
    if (hours) daysByHours.set(hours, [...(daysByHours.get(hours) ?? []), day])
  }
  return [...daysByHours].map(([hours, days]) => `${daysText(days, wording)} ${hours}`)
}

/** In the reader's language: "Mon–Fri 11:00-14:00; Sat, Sun all day". */
export function describeWeek(week: Week): string {
  return linesOf(week, wordings[language.value])
    .map((line) => line.replace('00:00-24:00', t('allDay')))
    .join(t('semicolon'))
}

/** The text that the server reads back as this week: "周一至周五 11:00-14:00 17:00-次日02:00; 周六,周日 10:00-22:00". */
export function textOfWeek(week: Week): string {
  return linesOf(week, wordings.zh).join('; ')
}
