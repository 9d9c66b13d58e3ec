import type { Ref } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import type { DataAt } from '@/shared/api/types'
import { coordinateLimits, numberProblem } from '@/shared/numbers'
import { useLookup } from '../parts/useLookup'

export type Duplicate = DataAt<'/shop/duplicates'>[number]

interface Place {
  name: string
  x?: number
  y?: number
}

async function duplicatesOf({ name, x = NaN, y = NaN }: Place): Promise<Duplicate[]> {
  if (name.trim() === '' || numberProblem(x, coordinateLimits.x) || numberProblem(y, coordinateLimits.y)) return []
  // They are only a hint, so a form works without them.
  return dataOf(api.GET('/shop/duplicates', { params: { query: { name: name.trim(), x, y } } })).catch(() => [])
}

/** The shops close by with a like name. A shop that exists is among its own. */
export function useDuplicates(place: Place): Readonly<Ref<Duplicate[] | undefined>> {
  return useLookup(() => ({ name: place.name, x: place.x, y: place.y }), duplicatesOf)
}
