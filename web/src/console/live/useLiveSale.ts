import { onScopeDispose, shallowRef, type ShallowRef, watch } from 'vue'
import { api, ApiError, dataOf, messageOf } from '@/shared/api/client'
import { serverNow } from '@/shared/clock'
import type { LiveSale } from '../types'
import type { Sample } from './figures'

const intervalMs = 1000
const keptMs = 5 * 60 * 1000

interface Live {
  sale: ShallowRef<LiveSale | undefined>
  samples: ShallowRef<Sample[]>
  error: ShallowRef<string | undefined>
  poll: () => Promise<void>
}

/** Polls a sale. The next request waits for the last, so a struggling server gets no pile of them. */
export function useLiveSale(id: () => number): Live {
  const sale = shallowRef<LiveSale>()
  const samples = shallowRef<Sample[]>([])
  const error = shallowRef<string>()
  let timer: ReturnType<typeof setTimeout> | undefined
  let newest = 0

  function stop(): void {
    clearTimeout(timer)
    newest++
  }

  async function poll(): Promise<void> {
    stop()
    const request = newest
    try {
      const reply = await dataOf(api.GET('/admin/sales/{id}', { params: { path: { id: id() } } }))
      if (request !== newest) return
      const at = serverNow()
      sale.value = reply
      samples.value = [...samples.value.filter((sample) => sample.at > at - keptMs), { ...reply, at }]
      error.value = undefined
    } catch (failure) {
      if (request !== newest) return
      error.value = messageOf(failure)
      if (failure instanceof ApiError && (failure.code === 'not_found' || failure.status === 403)) return
    }
    timer = setTimeout(poll, intervalMs)
  }

  function start(): void {
    sale.value = undefined
    samples.value = []
    error.value = undefined
    void poll()
  }

  watch(id, start, { immediate: true })
  onScopeDispose(stop)
  return { sale, samples, error, poll }
}
