import { api, dataOf } from './api/client'
import type { Shop } from './api/types'

/** Reads a shop without counting a view, which only the shop's own page should. */
export function previewShop(id: number): Promise<Shop> {
  return dataOf(api.GET('/shop/{id}', { params: { path: { id }, query: { preview: true } } }))
}
