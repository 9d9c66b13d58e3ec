import { api, dataOf, send } from '@/shared/api/client'
import { sendUntilSure } from '@/shared/api/once'
import type { Order } from '@/shared/api/types'
import { fromSiteTime } from '@/shared/clock'
import { site } from '@/shared/site'

/** Whether a new order of this amount waits for payment, rather than being reserved. */
export function paysOnline(fen: number): boolean {
  return site().payment !== 'counter' && fen > 0
}

export function isLive(order: Order): boolean {
  return !['failed', 'cancelled', 'refunded'].includes(order.status)
}

/** Whether its time has run out, though the status that was read does not say so yet. */
export function isOverdue({ status, dueTime }: Order, now: number): boolean {
  return ['unpaid', 'reserved', 'paid'].includes(status) && dueTime !== undefined && fromSiteTime(dueTime) <= now
}

/** What a refund gives, or gave: less than the price once some visits of a card are used. */
export function refundOf({ refundValue, payValue = 0 }: Order): number {
  return refundValue ?? payValue
}

/** My order in a flash sale. There is one live one at most, and none can follow it. */
export async function liveOrderOf(voucherId: number): Promise<Order | undefined> {
  const newest = await dataOf(api.GET('/voucher-order/of/me', { params: { query: { voucherId } } }))
  return newest.find(isLive)
}

export function readOrder(id: string): Promise<Order> {
  return dataOf(api.GET('/voucher-order/{id}', { params: { path: { id } } }))
}

/** Pays at once in the sandbox, and otherwise gives the address of the provider's page. */
export async function pay(id: string): Promise<string | undefined> {
  const payment = await sendUntilSure(() => send(api.POST('/voucher-order/{id}/pay', { params: { path: { id } } })))
  return payment?.url
}
