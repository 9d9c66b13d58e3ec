import { api, dataOf } from '@/shared/api/client'
import type { VoucherRow } from '../types'

/** All of them, for a list to choose from. */
export async function readVouchersOf(shopId: number, kind?: VoucherRow['kind']): Promise<VoucherRow[]> {
  const all: VoucherRow[] = []
  for (let current = 1; ; current += 1) {
    const { rows, total } = await dataOf(api.GET('/admin/vouchers', { params: { query: { shopId, kind, current, size: 50 } } }))
    all.push(...rows)
    if (rows.length === 0 || all.length >= total) return all
  }
}
