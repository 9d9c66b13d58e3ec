import { api, dataOf, send } from '@/shared/api/client'
import type { DataAt } from '@/shared/api/types'
import { type Load, useLoad } from '@/shared/useLoad'
import { useAction, useLoginCheck } from '../ui/useAction'

interface Subscription {
  standing: Load<DataAt<'/shop/{id}/subscription'>>
  toggle: () => Promise<void>
}

export function useSubscription(shopId: number): Subscription {
  const params = { path: { id: shopId } }
  const checkLogin = useLoginCheck()
  // Should this fail, the button offers to subscribe, which does no harm twice.
  const standing = useLoad(() => dataOf(api.GET('/shop/{id}/subscription', { params })))

  const toggle = useAction(async () => {
    if (!checkLogin()) return
    await send(standing.data?.subscribed ? api.DELETE('/shop/{id}/subscription', { params }) : api.PUT('/shop/{id}/subscription', { params }))
    await standing.reload()
  })
  return { standing, toggle: toggle.run }
}
