// A table's filters and page live in the address, so that they survive a reload and other screens can link to them.
import { computed, watch, type WritableComputedRef } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { onReturn } from '@/shared/onReturn'
import { type Load, useLoad } from '@/shared/useLoad'

export const pageSize = 10
/** Far past any last page, and still a number that the server takes. */
const maxPage = 1_000_000_000

/** The server counts only some way past the page, and says if it stopped short. */
interface Rows<Row> {
  rows: Row[]
  total: number
  hasMore?: boolean
}

export interface Table<Row> {
  load: Load<Rows<Row>>
  page: WritableComputedRef<number>
}

/** Changing a filter returns to the first page. An address can hold anything, so each filter gives only what the server takes. */
export function useTextFilter(name: string, maxLength?: number): WritableComputedRef<string | undefined> {
  const route = useRoute()
  const router = useRouter()
  return computed({
    get: () => {
      const value = route.query[name]
      return typeof value === 'string' && value !== '' ? [...value].slice(0, maxLength).join('') : undefined
    },
    set: (value) => void router.replace({ query: { ...route.query, page: undefined, [name]: value || undefined } }),
  })
}

export function useNumberFilter(name: string): WritableComputedRef<number | undefined> {
  const text = useTextFilter(name)
  return computed({
    get: () => (/^[1-9]\d{0,14}$/.test(text.value ?? '') ? Number(text.value) : undefined),
    set: (value) => (text.value = value?.toString()),
  })
}

export function useChoiceFilter<Choice extends string>(
  name: string,
  choices: readonly Choice[],
): WritableComputedRef<Choice | undefined> {
  const text = useTextFilter(name)
  return computed({
    get: () => choices.find((choice) => choice === text.value),
    set: (value) => (text.value = value),
  })
}

function usePage(): WritableComputedRef<number> {
  const chosen = useNumberFilter('page')
  return computed({ get: () => Math.min(chosen.value ?? 1, maxPage), set: (value) => (chosen.value = value) })
}

/** Loads a page of rows, and again whenever the address's query changes. */
export function useTable<Row>(
  fetchPage: (paging: { current: number; size: number }) => Promise<Rows<Row>>,
): Table<Row> {
  const route = useRoute()
  const page = usePage()
  const load = useLoad(() => fetchPage({ current: page.value, size: pageSize }))
  // Not useLoad's own source, which would empty the table and take the pager from under the keyboard's focus.
  watch(() => route.fullPath, load.reload, { flush: 'post' })
  onReturn(load.refresh)
  // A queue's last page goes when its last row is dealt with.
  watch(
    () => load.data,
    (data) => {
      if (data?.rows.length === 0 && page.value > 1) page.value = Math.min(page.value - 1, Math.max(1, Math.ceil(data.total / pageSize)))
    },
  )
  return { load, page }
}
