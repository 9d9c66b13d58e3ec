import { download } from '@/shared/api/download'
import type { paths } from '@/shared/api/schema'
import { today } from '@/shared/days'

export type OrderFilter = NonNullable<paths['/admin/orders.csv']['get']['parameters']['query']>

export function downloadOrders(filter: OrderFilter): Promise<void> {
  const query = new URLSearchParams(Object.entries(filter).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])))
  return download(`/admin/orders.csv?${query}`, `orders-${today()}.csv`)
}
