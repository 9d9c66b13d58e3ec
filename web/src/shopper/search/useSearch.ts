import { api, dataOf } from '@/shared/api/client'
import type { Blog, DataAt, Shop } from '@/shared/api/types'
import { type PageQuery, type Pages, usePages } from '../ui/usePages'

type Found = DataAt<'/search'>

/** Two lists that grow separately. One reply holds a page of both, so they share their requests. */
export function useSearch(q: string): { shops: Pages<Shop>; blogs: Pages<Blog> } {
  const replies = new Map<number, Promise<Found>>()

  function read(page: PageQuery): Promise<Found> {
    const reply = replies.get(page.current) ?? dataOf(api.GET('/search', { params: { query: { q, ...page } } }))
    replies.set(page.current, reply)
    reply.catch(() => replies.delete(page.current))
    return reply
  }

  return {
    shops: usePages(async (page) => (await read(page)).shops),
    blogs: usePages(async (page) => (await read(page)).blogs),
  }
}
