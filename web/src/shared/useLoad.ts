import { shallowReactive, watch, type WatchSource } from 'vue'
import { isRefusal, messageOf } from './api/client'

export interface Load<Data> {
  data: Data | undefined
  loading: boolean
  error: string | undefined
  /** Whether the error is that there is no such thing. */
  isMissing: boolean
  /** Whether the error is that numbered pages do not reach so far. */
  isTooDeep: boolean
  /** Loads again, and keeps the old data meanwhile. Never rejects. */
  reload: () => Promise<void>
  /** Loads again unnoticed: nothing shows as loading, and a failure leaves the old data, unless the thing is gone. */
  refresh: () => Promise<void>
}

/** Loads now, and afresh whenever `source` changes. Only the newest request's reply counts. */
export function useLoad<Data>(fetchData: () => Promise<Data>, source?: WatchSource): Load<Data> {
  let newest = 0
  const load = shallowReactive<Load<Data>>({ data: undefined, loading: true, error: undefined, isMissing: false, isTooDeep: false, reload, refresh })

  async function reload(): Promise<void> {
    const request = ++newest
    load.loading = true
    load.error = undefined
    load.isMissing = load.isTooDeep = false
    try {
      const data = await fetchData()
      if (request === newest) load.data = data
    } catch (error) {
      if (request !== newest) return
      load.error = messageOf(error)
      load.isMissing = isRefusal(error, 'not_found')
      load.isTooDeep = isRefusal(error, 'page_too_deep')
    } finally {
      if (request === newest) load.loading = false
    }
  }

  async function refresh(): Promise<void> {
    if (load.loading) return
    if (load.error !== undefined) return reload()
    const request = ++newest
    const shown = load.data
    // A screen may have put a newer value there itself.
    const isWanted = (): boolean => request === newest && load.data === shown
    try {
      const data = await fetchData()
      if (isWanted()) load.data = data
    } catch (error) {
      if (isWanted() && isRefusal(error, 'not_found')) Object.assign(load, { data: undefined, error: messageOf(error), isMissing: true })
    }
  }

  if (source) {
    watch(source, () => {
      load.data = undefined
      void reload()
    })
  }
  void reload()
  return load
}
