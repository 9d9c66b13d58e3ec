import { apiBase, ApiError, type Envelope, openEnvelope, requestHeaders } from '@/shared/api/client'
import type { paths } from '@/shared/api/schema'
import { today } from '@/shared/days'

export type OrderFilter = NonNullable<paths['/admin/orders.csv']['get']['parameters']['query']>

const timeoutMs = 120_000

function offline(): never {
  throw ApiError.offline()
}

/** Saves the orders as a file. A plain link would not do, since it cannot carry the token. */
export async function downloadOrders(filter: OrderFilter): Promise<void> {
  const query = new URLSearchParams(Object.entries(filter).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])))
  const options = { headers: requestHeaders(), signal: AbortSignal.timeout(timeoutMs) }
  const response = await fetch(`${apiBase}/admin/orders.csv?${query}`, options).catch(offline)
  if (!response.headers.get('content-type')?.startsWith('text/csv')) {
    // A refusal can have status 200, so only the type tells it from a file.
    openEnvelope(response.status, (await response.json().catch(() => undefined)) as Envelope<never> | undefined)
  }
  const link = document.createElement('a')
  link.href = URL.createObjectURL(await response.blob().catch(offline))
  link.download = `orders-${today()}.csv`
  link.click()
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), timeoutMs)
}
