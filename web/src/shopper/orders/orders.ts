import { api, dataOf } from '@/shared/api/client'
import type { Order } from '@/shared/api/types'
import { fromSiteTime } from '@/shared/clock'
import { site } from '@/shared/site'
import { pageSize } from '../ui/usePages'

/** The most that the server takes in a request to pay. */
const mostPaidAtOnce = 500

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

export function isPayable(order: Order, now: number): boolean {
  return order.status === 'unpaid' && !isOverdue(order, now)
}

export function totalOf(orders: Order[]): number {
  return orders.reduce((sum, { payValue = 0 }) => sum + payValue, 0)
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

/** My orders, newest first and page by page, as far as a payment can reach. */
async function* pagesOfOrders(tab?: 'unpaid'): AsyncGenerator<Order[]> {
  for (let current = 1; current <= mostPaidAtOnce / pageSize; current += 1) {
    const page = await dataOf(api.GET('/voucher-order/of/me', { params: { query: { current, size: pageSize, tab } } }))
    yield page
    if (page.length < pageSize) return
  }
}

export async function readUnpaidOrders(): Promise<Order[]> {
  const found = new Map<string, Order>()
  for await (const page of pagesOfOrders('unpaid')) for (const order of page) found.set(order.id, order)
  return [...found.values()]
}

/** Orders that are paid together are mostly my newest, so the list gives them in few requests. */
export async function readOrders(ids: string[]): Promise<Order[]> {
  if (ids.length === 0) return []
  const found = new Map<string, Order>()
  for await (const page of pagesOfOrders()) {
    for (const order of page) found.set(order.id, order)
    if (ids.every((id) => found.has(id))) break
  }
  return Promise.all(ids.map((id) => found.get(id) ?? readOrder(id)))
}
