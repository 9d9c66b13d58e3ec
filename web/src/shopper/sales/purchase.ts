// One attempt to buy in a flash sale, followed to its true outcome.
import { api, ApiError, dataOf, messageOf } from '@/shared/api/client'
import { isLive, readOrder, recentLiveOrders } from '../orders/orders'

export type Outcome =
  | { state: 'won' | 'accepted'; orderId: string }
  | { state: 'refused'; reason: string }
  | { state: 'notPlaced' | 'unknown' }

export type Progress = Outcome | { state: 'buying' | 'checking' }

const pausesMs = [100, 400, 1000, 2000]

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms))
}

/** An accepted order waits in a queue until it is stored, and can still fail there. */
async function followOrder(orderId: string): Promise<Outcome> {
  for (const ms of pausesMs) {
    await pause(ms)
    const order = await readOrder(orderId).catch(() => undefined)
    if (order && order.status !== 'queued') return isLive(order) ? { state: 'won', orderId } : { state: 'notPlaced' }
  }
  return { state: 'accepted', orderId }
}

/** Without a reply, only the list of orders can tell. The request may still be on its way, so look more than once. */
export async function findOutcome(voucherId: number): Promise<Outcome> {
  let hasAnswered = false
  for (const ms of pausesMs) {
    await pause(ms)
    const orders = await recentLiveOrders().catch(() => undefined)
    const order = orders?.find((candidate) => candidate.voucherId === voucherId)
    if (order) return followOrder(order.id)
    hasAnswered = orders !== undefined
  }
  return { state: hasAnswered ? 'notPlaced' : 'unknown' }
}

export async function purchase(voucherId: number, onNoReply: () => void): Promise<Outcome> {
  try {
    const orderId = await dataOf(api.POST('/voucher-order/seckill/{id}', { params: { path: { id: voucherId } } }))
    return await followOrder(orderId)
  } catch (error) {
    if (error instanceof ApiError && error.leavesOutcomeUnknown) {
      onNoReply()
      return findOutcome(voucherId)
    }
    // A browser silently resends a request whose connection dropped, so the earlier order may be this very one.
    if (error instanceof ApiError && error.code === 'already_ordered') {
      const earlier = await findOutcome(voucherId)
      if ('orderId' in earlier) return earlier
    }
    return { state: 'refused', reason: messageOf(error) }
  }
}
