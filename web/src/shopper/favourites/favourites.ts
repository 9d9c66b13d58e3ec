import { api, dataOf, send } from '@/shared/api/client'
import { isLoggedIn } from '@/shared/session'
import { notify } from '../ui/notify'
import { t } from './texts'

export const kinds = ['shop', 'voucher', 'blog'] as const
export type Kind = (typeof kinds)[number]

export async function isFavourite(kind: Kind, id: number): Promise<boolean> {
  return isLoggedIn.value && dataOf(api.GET(`/favourite/${kind}/{id}`, { params: { path: { id } } }))
}

export async function setFavourite(kind: Kind, id: number, wanted: boolean): Promise<void> {
  const params = { path: { id } }
  await send(wanted ? api.PUT(`/favourite/${kind}/{id}`, { params }) : api.DELETE(`/favourite/${kind}/{id}`, { params }))
  notify(t(wanted ? 'added' : 'removed'))
}
