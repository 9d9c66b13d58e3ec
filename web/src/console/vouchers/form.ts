// Between a voucher and the fields of its form, where money is in yuan and times end at the minute.
import type { BodyAt } from '@/shared/api/types'
import { serverNow, toSiteTime } from '@/shared/clock'
import type { NumberLimits } from '@/shared/numbers'
import type { VoucherRow } from '../types'

export const timeFields = ['beginTime', 'endTime', 'useFrom', 'useUntil'] as const
type TimeField = (typeof timeFields)[number]

/** What an edit can change. */
export interface Terms extends Record<TimeField, string> {
  title: string
  subTitle: string
  rules: string
  payValue?: number
  actualValue?: number
  holdMinutes?: number
  limitPerUser?: number
  newCustomersOnly: boolean
}

export interface VoucherForm extends Terms {
  shopId?: number
  stock?: number
  buckets?: number
}

const maxYuan = 1_000_000
const minutesInYear = 525_600

export const limits = {
  payValue: { min: 0, max: maxYuan, decimals: 2 },
  actualValue: { min: 0.01, max: maxYuan, decimals: 2 },
  limitPerUser: { min: 1, max: 1_000_000, decimals: 0 },
  stock: { min: 1, max: 100_000_000, decimals: 0 },
  holdMinutes: { min: 1, max: minutesInYear, decimals: 0 },
  buckets: { min: 1, max: 16, decimals: 0 },
} satisfies Record<string, NumberLimits>

const defaultLengthMs = 2 * 60 * 60 * 1000

export const toMinute = (time = ''): string => time.slice(0, 16)
export const toFen = (yuan?: number): number => Math.round(Number(yuan) * 100)

/** The terms of a new voucher of that kind. */
export function defaultsFor(kind: VoucherRow['kind']): Partial<VoucherRow> {
  return kind === 'flash' ? { beginTime: toSiteTime(serverNow()), endTime: toSiteTime(serverNow() + defaultLengthMs) } : {}
}

export function termsOf(voucher: Partial<VoucherRow>): Terms {
  return {
    title: voucher.title ?? '',
    subTitle: voucher.subTitle ?? '',
    rules: voucher.rules ?? '',
    payValue: voucher.payValue && voucher.payValue / 100,
    actualValue: voucher.actualValue && voucher.actualValue / 100,
    beginTime: toMinute(voucher.beginTime),
    endTime: toMinute(voucher.endTime),
    useFrom: toMinute(voucher.useFrom),
    useUntil: toMinute(voucher.useUntil),
    holdMinutes: voucher.holdMinutes,
    limitPerUser: voucher.limitPerUser,
    newCustomersOnly: voucher.newCustomersOnly ?? false,
  }
}

type Body = BodyAt<'/voucher/{id}', 'put'>

/** The terms as the API takes them. An empty one is undefined. */
export function bodyOf(terms: Terms): Body {
  const time = (field: TimeField): string | undefined => (terms[field] ? `${toMinute(terms[field])}:00` : undefined)
  return {
    title: terms.title,
    subTitle: terms.subTitle || undefined,
    rules: terms.rules || undefined,
    payValue: toFen(terms.payValue),
    actualValue: toFen(terms.actualValue),
    beginTime: time('beginTime'),
    endTime: time('endTime'),
    useFrom: time('useFrom'),
    useUntil: time('useUntil'),
    holdMinutes: terms.holdMinutes,
    limitPerUser: terms.limitPerUser,
    newCustomersOnly: terms.newCustomersOnly,
  }
}

/** Only the terms that changed. Those that were emptied are named in `clear`. */
export function patchOf(changes: Partial<Terms>): BodyAt<'/voucher/{id}', 'patch'> {
  const body = bodyOf({ ...termsOf({}), ...changes })
  const changed = Object.keys(changes) as (keyof Terms)[]
  return { ...Object.fromEntries(changed.map((member) => [member, body[member]])), clear: changed.filter((member) => body[member] === undefined) }
}
