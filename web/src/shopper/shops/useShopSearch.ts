import { api, dataOf } from '@/shared/api/client'
import type { Shop } from '@/shared/api/types'
import { type Pages, usePages } from '../ui/usePages'

/** The shops whose name contains the text; '' finds all. It is not counted as a search, so it may follow the typing. */
export function useShopSearch(text: () => string): Pages<Shop> {
  return usePages((page) => dataOf(api.GET('/shop/of/name', { params: { query: { name: text(), ...page } } })), text)
}
