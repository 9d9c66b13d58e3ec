import { ref, type Ref, watch } from 'vue'
import { onReturn } from '@/shared/onReturn'
import { type Load, useLoad } from '@/shared/useLoad'
import { pageSize } from './useTable'

export interface UncountedPages<Row> {
  load: Load<Row[]>
  page: Ref<number>
  /** Returns to the first page, where a new row appears. */
  restart: () => Promise<void>
}

/** `useTable` for the routes that give no total. */
export function useUncountedPages<Row>(fetchPage: (paging: { current: number; size: number }) => Promise<Row[]>): UncountedPages<Row> {
  const page = ref(1)
  const load = useLoad(() => fetchPage({ current: page.value, size: pageSize }))
  watch(page, load.reload)
  onReturn(load.refresh)

  async function restart(): Promise<void> {
    if (page.value === 1) await load.reload()
    else page.value = 1
  }
  return { load, page, restart }
}
