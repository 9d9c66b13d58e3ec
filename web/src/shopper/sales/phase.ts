import type { Voucher } from '@/shared/api/types'
import { fromSiteTime } from '@/shared/clock'

export type SalePhase = 'coming' | 'open' | 'paused' | 'soldOut' | 'ended'

export function isFlashSale(voucher: Voucher): boolean {
  return voucher.type === 1
}

export function phaseOf(voucher: Voucher, now: number): SalePhase {
  const end = voucher.endTime ?? voucher.useUntil
  if (end && now >= fromSiteTime(end)) return 'ended'
  if (voucher.beginTime && now < fromSiteTime(voucher.beginTime)) return 'coming'
  if (voucher.paused) return 'paused'
  return voucher.stock === 0 ? 'soldOut' : 'open'
}
