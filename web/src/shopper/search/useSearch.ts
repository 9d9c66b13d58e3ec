import { ref, type Ref, shallowRef, watch } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import type { Blog, DataAt, ListedDeal, Shop } from '@/shared/api/types'
import { onReturn } from '@/shared/onReturn'
import type { Place } from '../shops/position'
import { type PageQuery, type Pages, usePages } from '../ui/usePages'
import type { SearchFilters } from './filters'

type Found = DataAt<'/search'>

export const kinds = ['shops', 'vouchers', 'blogs'] as const
export type Kind = (typeof kinds)[number]

export type SearchQuery = Place & Omit<SearchFilters, 'radius'> & { q: string; typeId?: number; radius?: number }

interface Search {
  lists: { shops: Pages<Shop>; vouchers: Pages<ListedDeal>; blogs: Pages<Blog> }
  /** The lists in which nothing has all the words. */
  closest: Ref<Found['closest'] | undefined>
  /** The list to open, by the first reply. Later ones must not take the person to another. */
  bestKind: Ref<Kind | undefined>
}

function bestKindIn(found: Found): Kind {
  const filled = kinds.filter((kind) => found[kind].length > 0)
  return filled.find((kind) => !found.closest[kind]) ?? filled[0] ?? 'shops'
}

/** Three lists that grow separately. One reply holds a page of each, so they share their requests. */
export function useSearch(query: Ref<SearchQuery>): Search {
  const replies = new Map<number, Promise<Found>>()
  const closest = shallowRef<Found['closest']>()
  const bestKind = ref<Kind>()

  async function read(page: PageQuery): Promise<Found> {
    const reply = replies.get(page.current) ?? dataOf(api.GET('/search', { params: { query: { ...query.value, ...page } } }))
    replies.set(page.current, reply)
    const isWanted = (): boolean => replies.get(page.current) === reply
    try {
      const found = await reply
      if (page.current === 1 && isWanted()) {
        closest.value = found.closest
        bestKind.value ??= bestKindIn(found)
      }
      return found
    } catch (error) {
      if (isWanted()) replies.delete(page.current)
      throw error
    }
  }

  const lists: Search['lists'] = {
    shops: usePages(async (page) => (await read(page)).shops),
    vouchers: usePages(async (page) => (await read(page)).vouchers),
    blogs: usePages(async (page) => (await read(page)).blogs),
  }

  watch(query, () => {
    replies.clear()
    for (const kind of kinds) void lists[kind].restart()
  })
  onReturn(() => {
    if (kinds.some((kind) => lists[kind].loading)) return
    replies.clear()
    for (const kind of kinds) void lists[kind].refresh()
  })
  return { lists, closest, bestKind }
}
