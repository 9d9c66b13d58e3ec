import { api, send } from '@/shared/api/client'
import type { DataAt } from '@/shared/api/types'
import { isLoggedIn } from '@/shared/session'

export type MyReview = DataAt<'/review/mine'>

export async function readMyReview(shopId: number): Promise<MyReview | undefined> {
  return isLoggedIn.value ? send(api.GET('/review/mine', { params: { query: { id: shopId } } })) : undefined
}
