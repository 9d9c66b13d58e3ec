import { shallowReactive, watch, type WatchSource } from 'vue'
import { isRefusal, messageOf } from '@/shared/api/client'

export const pageSize = 20

export interface Pages<Item> {
  items: Item[]
  loading: boolean
  finished: boolean
  error: string | undefined
  loadMore: () => Promise<void>
  restart: () => Promise<void>
  /** Reads the batches so far again, unnoticed. A failure leaves the list as it is. */
  refresh: () => Promise<void>
}

export interface PageQuery {
  current: number
  size: number
}

/** A batch of items, and how to get the next one if there may be more. */
export interface Batch<Item> {
  items: Item[]
  next?: () => Promise<Batch<Item>>
}

/** A list that grows batch by batch, and starts again whenever `source` changes. */
export function useBatches<Item extends { id: number | string }>(
  first: () => Promise<Batch<Item>>,
  source?: WatchSource,
): Pages<Item> {
  let next = first
  let round = 0
  let batchCount = 0
  let newestRefresh = 0
  const pages = shallowReactive<Pages<Item>>({
    items: [],
    loading: false,
    finished: false,
    error: undefined,
    loadMore,
    restart,
    refresh,
  })

  async function loadMore(): Promise<void> {
    if (pages.loading || pages.finished) return
    const startedIn = round
    pages.loading = true
    pages.error = undefined
    try {
      const batch = await next()
      if (startedIn !== round) return
      // Rows shift between pages when others post or like meanwhile.
      const known = new Set(pages.items.map((item) => item.id))
      pages.items = [...pages.items, ...batch.items.filter((item) => !known.has(item.id))]
      pages.finished = !batch.next
      next = batch.next ?? first
      batchCount += 1
    } catch (error) {
      if (startedIn !== round) return
      if (isRefusal(error, 'page_too_deep')) pages.finished = true
      else pages.error = messageOf(error)
    } finally {
      if (startedIn === round) pages.loading = false
    }
  }

  function restart(): Promise<void> {
    round += 1
    batchCount = 0
    next = first
    Object.assign(pages, { items: [], loading: false, finished: false })
    return loadMore()
  }

  async function refresh(): Promise<void> {
    if (pages.loading) return
    if (batchCount === 0) return loadMore()
    const request = ++newestRefresh
    const shown = pages.items
    const fresh = new Map<Item['id'], Item>()
    let following: Batch<Item>['next'] = first
    let count = 0
    try {
      for (; following && count < batchCount; count += 1) {
        const batch: Batch<Item> = await following()
        for (const item of batch.items) fresh.set(item.id, item)
        following = batch.next
      }
    } catch {
      return
    }
    if (request !== newestRefresh || pages.loading || pages.items !== shown) return
    batchCount = count
    next = following ?? first
    Object.assign(pages, { items: [...fresh.values()], finished: !following, error: undefined })
  }

  if (source) watch(source, restart)
  void loadMore()
  return pages
}

/** A page of a route that takes `current` and `size`. */
async function numberedBatch<Item>(fetchPage: (page: PageQuery) => Promise<Item[]>, current = 1): Promise<Batch<Item>> {
  const items = await fetchPage({ current, size: pageSize })
  return { items, next: items.length < pageSize ? undefined : () => numberedBatch(fetchPage, current + 1) }
}

/** `useBatches` for those routes. */
export function usePages<Item extends { id: number | string }>(
  fetchPage: (page: PageQuery) => Promise<Item[]>,
  source?: WatchSource,
): Pages<Item> {
  return useBatches(() => numberedBatch(fetchPage), source)
}

/** `useBatches` for a route that takes `after`, the id of the last row so far. It reaches any depth. */
export function usePagesAfter<Item extends { id: number }>(
  fetchPage: (page: { after?: number; size: number }) => Promise<Item[]>,
  source?: WatchSource,
): Pages<Item> {
  async function batch(after?: number): Promise<Batch<Item>> {
    const items = await fetchPage({ after, size: pageSize })
    return { items, next: items.length < pageSize ? undefined : () => batch(items.at(-1)?.id) }
  }
  return useBatches(batch, source)
}

/** `useBatches` for a route whose pages each give the cursor of the next. */
export function useCursorPages<Item extends { id: number | string }>(
  fetchPage: (page: { cursor?: string; size: number }) => Promise<{ list: Item[]; cursor?: string }>,
  source?: WatchSource,
): Pages<Item> {
  async function batch(cursor?: string): Promise<Batch<Item>> {
    const page = await fetchPage({ cursor, size: pageSize })
    return { items: page.list, next: page.cursor ? () => batch(page.cursor) : undefined }
  }
  return useBatches(batch, source)
}
