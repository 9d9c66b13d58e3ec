import type { Voucher } from '@/shared/api/types'
import { fromSiteTime } from '@/shared/clock'

export type SalePhase = 'coming' | 'open' | 'soldOut' | 'ended'

export function isFlashSale(voucher: Voucher): boolean {
  return voucher.type === 1
}

export function phaseOf(sale: Voucher, now: number): SalePhase {
  if (sale.endTime && now >= fromSiteTime(sale.endTime)) return 'ended'
  if (sale.beginTime && now < fromSiteTime(sale.beginTime)) return 'coming'
  return sale.stock === 0 ? 'soldOut' : 'open'
}
