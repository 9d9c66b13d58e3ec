import { api, dataOf } from '@/shared/api/client'
import type { Order } from '@/shared/api/types'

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
