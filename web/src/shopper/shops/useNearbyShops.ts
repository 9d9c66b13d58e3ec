import { computed, type ComputedRef, reactive, watch } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import type { Shop } from '@/shared/api/types'
import { useServerNow } from '@/shared/clock'
import { hoursTickMs, isOpenAt } from '@/shared/hours'
import { onReturn } from '@/shared/onReturn'
import { type PageQuery, type Pages, usePages } from '../ui/usePages'
import { usePolling } from '../ui/usePolling'
import { type Filters, hidesShops, widestRadius } from './filters'
import { devicePlace, type Place, siteCentre } from './position'

interface NearbyShops {
  pages: Pages<Shop>
  /** The items of `pages`, less those that have closed since, if only open ones are wanted. */
  shops: ComputedRef<Shop[]>
  /** Where distances are measured from. */
  origin: ComputedRef<Place>
  /** Whether that is the site's centre because this type has shops there, and none near the person. */
  isFaraway: ComputedRef<boolean>
}

async function hasShopsAround(place: Place, typeId: number): Promise<boolean> {
  const query = { typeId, ...place, radius: widestRadius, size: 1 }
  return (await dataOf(api.GET('/shop/of/type', { params: { query } }))).length > 0
}

export function useNearbyShops(typeId: () => number, filters: () => Filters): NearbyShops {
  const farawayTypes = reactive(new Set<number>())
  watch(devicePlace, () => farawayTypes.clear(), { flush: 'sync' })

  const isFaraway = computed<boolean>(() => farawayTypes.has(typeId()))
  const origin = computed<Place>(() => (!isFaraway.value && devicePlace.value) || siteCentre())
  const search = computed(() => ({ typeId: typeId(), ...origin.value, ...filters() }))

  async function fetchShops(page: PageQuery): Promise<Shop[]> {
    const [place, query] = [origin.value, { ...search.value, ...page }]
    const found = await dataOf(api.GET('/shop/of/type', { params: { query } }))
    if (found.length === 0 && page.current === 1 && place === devicePlace.value) {
      const hasNoneNear = !hidesShops(query) || !(await hasShopsAround(place, query.typeId))
      if (hasNoneNear && (await hasShopsAround(siteCentre(), query.typeId)) && place === devicePlace.value) farawayTypes.add(query.typeId)
    }
    return found
  }

  const pages = usePages(fetchShops, search)
  // Only the server knows of shops that have opened since.
  usePolling(() => filters().openNow && pages.refresh(), 60_000)
  onReturn(() => filters().openNow || pages.refresh())

  const now = useServerNow(hoursTickMs)
  const shops = computed<Shop[]>(() =>
    filters().openNow ? pages.items.filter(({ week }) => isOpenAt(week, now.value) !== false) : pages.items,
  )
  return { pages, shops, origin, isFaraway }
}
