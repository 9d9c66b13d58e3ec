import { computed, type WritableComputedRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { daysBefore, lastDays, type Period, today } from '@/shared/days'
import { useTextFilter } from './useTable'

export const maxDays = 366

/** A year that is still being typed, like 0020, is not one. Nor is 31 February, which `Date` reads as March. */
export function isDay(text?: string): text is string {
  return text !== undefined && /^2\d{3}-\d\d-\d\d$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(8))
}

export function useDayFilter(name: string): WritableComputedRef<string | undefined> {
  const text = useTextFilter(name)
  return computed({ get: () => (isDay(text.value) ? text.value : undefined), set: (day) => (text.value = day) })
}

function monthUpTo(day: string): Period {
  return { from: `${day.slice(0, 8)}01`, to: day }
}

export const presets = {
  last7Days: () => lastDays(7),
  last30Days: () => lastDays(30),
  thisMonth: () => monthUpTo(today()),
  lastMonth: () => monthUpTo(daysBefore(monthUpTo(today()).from, 1)),
} satisfies Record<string, () => Period>

export function formatPeriod({ from, to }: Period): string {
  return from === to ? from : `${from} – ${to}`
}

export function isValidPeriod({ from, to }: Period): boolean {
  return from <= to && from > daysBefore(to, maxDays)
}

export function isSamePeriod(one: Period, other: Period): boolean {
  return one.from === other.from && one.to === other.to
}

/** The period in the address, or else the preset. */
export function usePeriod(preset: keyof typeof presets): WritableComputedRef<Period> {
  const route = useRoute()
  const router = useRouter()
  const [from, to] = [useDayFilter('from'), useDayFilter('to')]
  return computed({
    get: () => (from.value && to.value ? { from: from.value, to: to.value } : presets[preset]()),
    set: (period) => void router.replace({ query: { ...route.query, page: undefined, from: period.from, to: period.to } }),
  })
}
