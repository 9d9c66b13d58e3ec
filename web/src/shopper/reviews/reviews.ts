import { api, send } from '@/shared/api/client'
import type { Edit } from '@/shared/api/edit'
import type { DataAt } from '@/shared/api/types'
import { isLoggedIn } from '@/shared/session'

export type MyReview = DataAt<'/review/mine'>

export async function readMyReview(shopId: number): Promise<MyReview | undefined> {
  return isLoggedIn.value ? send(api.GET('/review/mine', { params: { query: { id: shopId } } })) : undefined
}

export interface ReviewValues {
  stars: number
  text: string
  images: string
}

export function valuesOf(review: MyReview | undefined): ReviewValues {
  return { stars: review?.stars ?? 0, text: review?.text ?? '', images: review?.images ?? '' }
}

/**
 * A first review is an edit of revision 0, so it neither counts twice nor replaces one from another device.
 * The server replaces a review whole, so the changes are laid over the revision that they are sent with.
 */
export function editOf(shopId: number, review: MyReview | undefined): Edit<ReviewValues> {
  const opened = { values: valuesOf(review), revision: review?.revision ?? 0 }
  let latest = opened
  return {
    opened,
    save(changes, revision) {
      const { values } = revision === opened.revision ? opened : latest
      return send(api.POST('/review', { body: { shopId, ...values, ...changes, revision } }))
    },
    async reload() {
      const mine = await readMyReview(shopId)
      // One that was deleted meanwhile is written anew.
      latest = mine ? { values: valuesOf(mine), revision: mine.revision } : { values: opened.values, revision: 0 }
      return latest
    },
  }
}
