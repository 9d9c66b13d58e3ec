import { api, dataOf, send } from '@/shared/api/client'
import { sendOrFindDone, sendUntilSure } from '@/shared/api/once'
import type { CartLine, Voucher } from '@/shared/api/types'
import { refreshCartCount } from '../layout/counts'

export type LineEdit = Partial<Pick<CartLine, 'count' | 'selected'>>

export type CountLimits = Pick<Voucher, 'limitPerUser' | 'stock'>

const maxPerLine = 99

export function maxCountOf({ limitPerUser = maxPerLine, stock = maxPerLine }: CountLimits): number {
  // What is sold out says so itself, and leaves the count a range.
  return Math.min(maxPerLine, limitPerUser, Math.max(stock, 1))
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

/** Gives a function that adds some of a voucher, and returns whether there was room for them. */
export function cartAdder(voucher: () => Voucher): (added: number) => Promise<boolean> {
  /** The count that a failed try asked for. If the cart has it after all, the next try must not add more. */
  let unconfirmed: number | undefined
  return async (added) => {
    const present = await countInCart(voucher())
    const count = present === unconfirmed ? present : present + added
    if (count > maxCountOf(voucher())) return false
    unconfirmed = count
    await sendOrFindDone(() => sendLine(voucher().id, { count, selected: true }), async () => (await countInCart(voucher())) === count)
    unconfirmed = undefined
    await refreshCartCount()
    return true
  }
}
