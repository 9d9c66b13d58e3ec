import { api, dataOf } from '@/shared/api/client'
import type { Shop } from '@/shared/api/types'

export function readShop(id: number): Promise<Shop> {
  return dataOf(api.GET('/shop/{id}', { params: { path: { id } } }))
}
