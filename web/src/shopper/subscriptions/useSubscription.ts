import { api, dataOf, send } from '@/shared/api/client'
import type { DataAt } from '@/shared/api/types'
import { type Switch, useSwitch } from '../ui/useSwitch'

export function useSubscription(shopId: number): Switch<DataAt<'/shop/{id}/subscription'>> {
  const params = { path: { id: shopId } }
  return useSwitch({
    name: `subscription.${shopId}`,
    read: () => dataOf(api.GET('/shop/{id}/subscription', { params })),
    isOn: ({ subscribed }) => subscribed,
    save: (wanted) => send(wanted ? api.PUT('/shop/{id}/subscription', { params }) : api.DELETE('/shop/{id}/subscription', { params })),
  })
}
