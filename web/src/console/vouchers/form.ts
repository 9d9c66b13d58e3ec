// Between a voucher and the fields of its form, where money is in yuan and times end at the minute.
import type { BodyAt } from '@/shared/api/types'
import { serverNow, toSiteTime } from '@/shared/clock'
import type { VoucherRow } from '../types'

type TimeField = 'beginTime' | 'endTime' | 'useFrom' | 'useUntil'

export interface VoucherForm extends Record<TimeField, string> {
  shopId?: number
  title: string
  subTitle: string
  rules: string
  price?: number
  value?: number
  stock: number
  buckets?: number
  holdMinutes?: number
  limitPerUser?: number
  newCustomersOnly: boolean
}

export const maxStock = 100_000_000
export const maxBuckets = 16
const defaultLengthMs = 2 * 60 * 60 * 1000

export const toMinute = (time = ''): string => time.slice(0, 16)
const toFen = (yuan?: number): number => Math.round(Number(yuan) * 100)

/** The terms of a new voucher of that kind. */
export function defaultsFor(kind: VoucherRow['kind']): Partial<VoucherRow> {
  return kind === 'flash' ? { beginTime: toSiteTime(serverNow()), endTime: toSiteTime(serverNow() + defaultLengthMs) } : {}
}

export function formOf(voucher: Partial<VoucherRow>): VoucherForm {
  return {
    shopId: voucher.shopId,
    title: voucher.title ?? '',
    subTitle: voucher.subTitle ?? '',
    rules: voucher.rules ?? '',
    price: voucher.payValue && voucher.payValue / 100,
    value: voucher.actualValue && voucher.actualValue / 100,
    stock: 100,
    beginTime: toMinute(voucher.beginTime),
    endTime: toMinute(voucher.endTime),
    useFrom: toMinute(voucher.useFrom),
    useUntil: toMinute(voucher.useUntil),
    holdMinutes: voucher.holdMinutes,
    limitPerUser: voucher.limitPerUser,
    newCustomersOnly: voucher.newCustomersOnly ?? false,
  }
}

export function termsOf(form: VoucherForm, edited?: VoucherRow): BodyAt<'/voucher/{id}', 'put'> {
  // A time that was not touched keeps its seconds.
  const time = (field: TimeField): string | undefined =>
    form[field] === toMinute(edited?.[field]) ? edited?.[field] : form[field] ? `${form[field]}:00` : undefined
  return {
    title: form.title.trim(),
    subTitle: form.subTitle.trim() || undefined,
    rules: form.rules.trim() || undefined,
    payValue: toFen(form.price),
    actualValue: toFen(form.value),
    beginTime: time('beginTime'),
    endTime: time('endTime'),
    useFrom: time('useFrom'),
    useUntil: time('useUntil'),
    // A number field that was cleared holds null.
    holdMinutes: form.holdMinutes ?? undefined,
    limitPerUser: form.limitPerUser ?? undefined,
    newCustomersOnly: form.newCustomersOnly,
  }
}
