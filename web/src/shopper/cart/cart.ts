import { api, dataOf, send } from '@/shared/api/client'
import { sendOrFindDone, sendUntilSure } from '@/shared/api/once'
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

function sendLine(voucherId: number, body: LineEdit): Promise<unknown> {
  return send(api.PUT('/cart/{voucherId}', { params: { path: { voucherId } }, body }))
}

export async function putLine(voucherId: number, body: LineEdit): Promise<void> {
  await sendUntilSure(() => sendLine(voucherId, body))
}

async function countInCart({ id }: Voucher): Promise<number> {
  return (await readCart()).find((line) => line.voucherId === id)?.count ?? 0
}

/** Gives a function that adds one of a voucher, and returns whether there was room for it. */
export function cartAdder(voucher: () => Voucher): () => Promise<boolean> {
  /** The count that a failed try asked for. If the cart has it after all, the next try must not add another. */
  let unconfirmed: number | undefined
  return async () => {
    const present = await countInCart(voucher())
    const count = present === unconfirmed ? present : present + 1
    if (count > maxCountOf(voucher())) return false
    unconfirmed = count
    await sendOrFindDone(() => sendLine(voucher().id, { count, selected: true }), async () => (await countInCart(voucher())) === count)
    unconfirmed = undefined
    await refreshCartCount()
    return true
  }
}
