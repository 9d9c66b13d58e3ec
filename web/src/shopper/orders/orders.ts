import { api, dataOf, send } from '@/shared/api/client'
import type { Order } from '@/shared/api/types'
import { site } from '@/shared/site'

/** Whether a new order of this amount waits for payment, rather than being reserved. */
export function paysOnline(fen: number): boolean {
  return site().payment !== 'counter' && fen > 0
}

export function isLive(order: Order): boolean {
  return !['failed', 'cancelled', 'refunded'].includes(order.status)
}

export async function recentLiveOrders(): Promise<Order[]> {
  const orders = await dataOf(api.GET('/voucher-order/of/me', { params: { query: { size: 50 } } }))
  return orders.filter(isLive)
}

export function readOrder(id: string): Promise<Order> {
  return dataOf(api.GET('/voucher-order/{id}', { params: { path: { id } } }))
}

/** Pays at once in the sandbox, and otherwise leaves for the provider's page. */
export async function pay(id: string): Promise<void> {
  const payment = await send(api.POST('/voucher-order/{id}/pay', { params: { path: { id } } }))
  if (payment) location.assign(payment.url)
}
