import type { Ref } from 'vue'
import { api, messageOf, send } from '@/shared/api/client'
import type { Week } from '@/shared/hours'
import { useLookup } from '../useLookup'

/** For a deal, days without times mean the whole day. */
export type HoursKind = 'shop' | 'deal'

/** It has neither member if the server cannot understand the text. */
interface Reading {
  week?: Week
  /** Why the server could not be asked. */
  problem?: string
}

/** How the server understands the text, or undefined while it is being asked. */
export function useReading(text: Ref<string>, kind: HoursKind): Readonly<Ref<Reading | undefined>> {
  async function read(typed: string): Promise<Reading> {
    if (typed === '') return {}
    try {
      return (await send(api.GET('/hours', { params: { query: { text: typed, kind } } }))) ?? {}
    } catch (error) {
      return { problem: messageOf(error) }
    }
  }
  return useLookup(() => text.value.trim(), read)
}
