import { api, dataOf, send } from '@/shared/api/client'
import { sendUntilSure } from '@/shared/api/once'
import type { CartLine, Voucher } from '@/shared/api/types'
import { refreshCartCount } from '../layout/counts'

export type LineEdit = Partial<Pick<CartLine, 'count' | 'selected'>>

const maxPerLine = 99

export function maxCountOf({ limitPerUser }: { limitPerUser?: number }): number {
  return Math.min(maxPerLine, limitPerUser ?? maxPerLine)
}

export function unitsIn(lines: CartLine[]): number {
  return lines.reduce((sum, { count }) => sum + count, 0)
}

export function readCart(): Promise<CartLine[]> {
  return dataOf(api.GET('/cart'))
}

export async function putLine(voucherId: number, body: LineEdit): Promise<void> {
  await sendUntilSure(() => send(api.PUT('/cart/{voucherId}', { params: { path: { voucherId } }, body })))
}

/** Returns whether there was room for one more. */
export async function addToCart(voucher: Voucher): Promise<boolean> {
  const count = ((await readCart()).find((line) => line.voucherId === voucher.id)?.count ?? 0) + 1
  if (count > maxCountOf(voucher)) return false
  await putLine(voucher.id, { count, selected: true })
  await refreshCartCount()
  return true
}
