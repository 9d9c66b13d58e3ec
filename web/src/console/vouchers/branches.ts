// The branches that a voucher can be given to, and the form's text for those chosen.
import { api, send } from '@/shared/api/client'
import { previewShop } from '@/shared/previewShop'

export interface Branch {
  id: number
  name: string
  isOpen: boolean
}

export function writeIds(ids: number[]): string {
  return [...ids].sort((one, other) => one - other).join(',')
}

export function readIds(text: string): number[] {
  return text ? text.split(',').map(Number) : []
}

/** The merchant's open branches, and any other that the voucher names, so that it can be taken off. */
export async function loadBranches(shopId: number, named: number[] = []): Promise<Branch[]> {
  const merchant = await send(api.GET('/shop/{id}/merchant', { params: { path: { id: shopId } } }))
  const open = (merchant?.branches ?? []).map(({ id, name }) => ({ id, name, isOpen: true }))
  const rest = named.filter((id) => !open.some((branch) => branch.id === id))
  return [...open, ...(await Promise.all(rest.map(async (id) => ({ id, name: (await previewShop(id)).name, isOpen: false }))))]
}
