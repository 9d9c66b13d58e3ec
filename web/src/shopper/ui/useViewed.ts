import { onReturn } from '@/shared/onReturn'
import { useLoad, type Load } from '@/shared/useLoad'

/** Loads what a page is about, and keeps it fresh. Only the first read counts as a view: the later ones are previews. */
export function useViewed<Data>(read: (query: { preview?: boolean }) => Promise<Data>): Load<Data> {
  let isCounted = false
  const load = useLoad(async () => {
    const found = await read(isCounted ? { preview: true } : {})
    isCounted = true
    return found
  })
  onReturn(load.refresh)
  return load
}
