import { api, dataOf } from '@/shared/api/client'
import type { Shop } from '@/shared/api/types'
import { type Pages, usePages } from '../ui/usePages'

/** The shops whose name contains the text. '' finds all, and undefined none. */
export function useShopSearch(text: () => string | undefined): Pages<Shop> {
  return usePages(async (page) => {
    const name = text()
    return name === undefined ? [] : dataOf(api.GET('/shop/of/name', { params: { query: { name, ...page } } }))
  }, text)
}
