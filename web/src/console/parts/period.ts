import { computed, type WritableComputedRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { daysBefore, lastDays, type Period, today } from '@/shared/days'
import { useTextFilter } from './useTable'

export const maxDays = 366

/** A year that is still being typed, like 0020, is not one. */
export function isDay(text?: string): text is string {
  return text !== undefined && /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text))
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
  const [from, to] = [useTextFilter('from'), useTextFilter('to')]
  return computed({
    get: () => (isDay(from.value) && isDay(to.value) ? { from: from.value, to: to.value } : presets[preset]()),
    set: (period) => void router.replace({ query: { ...route.query, from: period.from, to: period.to } }),
  })
}
