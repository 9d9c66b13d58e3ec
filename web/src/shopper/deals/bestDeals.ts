// Each shop card asks for its own best deal. The cards that appear together share a request.
import { api, dataOf } from '@/shared/api/client'
import type { DataAt } from '@/shared/api/types'

export type BestDeal = DataAt<'/voucher/best'>[number]

interface Batch {
  shopIds: Set<number>
  deals: Promise<BestDeal[]>
}

const maxShopsAtOnce = 50

let gathering: Batch | undefined

function startBatch(): Batch {
  const shopIds = new Set<number>()
  // Vue mounts a list's cards in one go, so all have asked by the time that this runs.
  const deals = Promise.resolve().then(() => {
    gathering = undefined
    return dataOf(api.GET('/voucher/best', { params: { query: { shopIds: [...shopIds].join() } } }))
  })
  return { shopIds, deals }
}

export async function bestDealOf(shopId: number): Promise<BestDeal | undefined> {
  if (!gathering || gathering.shopIds.size === maxShopsAtOnce) gathering = startBatch()
  gathering.shopIds.add(shopId)
  return (await gathering.deals).find((deal) => deal.shopId === shopId)
}
