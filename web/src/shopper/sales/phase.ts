import type { Voucher } from '@/shared/api/types'
import { fromSiteTime } from '@/shared/clock'

export type SalePhase = 'coming' | 'open' | 'paused' | 'soldOut' | 'shopClosed' | 'ended'

export function isFlashSale(voucher: Voucher): boolean {
  return voucher.type === 1
}

/** A shop's own list is not told of a `problem`: it leaves out what a shop that is not open has. */
export function phaseOf(voucher: Voucher & { problem?: string }, now: number): SalePhase {
  const end = voucher.endTime ?? voucher.useUntil
  if (voucher.problem === 'sale_ended' || (end && now >= fromSiteTime(end))) return 'ended'
  if (voucher.problem === 'shop_closed') return 'shopClosed'
  if (voucher.beginTime && now < fromSiteTime(voucher.beginTime)) return 'coming'
  if (voucher.paused) return 'paused'
  return voucher.stock === 0 ? 'soldOut' : 'open'
}

export function isCurrentSale(voucher: Voucher, now: number): boolean {
  return isFlashSale(voucher) && phaseOf(voucher, now) !== 'ended'
}
