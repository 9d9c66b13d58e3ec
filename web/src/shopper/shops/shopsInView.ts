import { api, dataOf } from '@/shared/api/client'
import type { DataAt } from '@/shared/api/types'
import { widestRadius } from './filters'
import { type Area, metresBetween, overlapOf, type Point, squareAround } from './geometry'

export type MappedShop = DataAt<'/shop/in/view'>['shops'][number]

export interface MapSearch {
  typeId: number
  centre: Point
  radius: number
  openNow: boolean
}

export interface ShopsInView {
  shops: MappedShop[]
  /** Whether the view holds more than the server gives at once. */
  hasMore: boolean
}

const world: Area = { west: -180, south: -85, east: 180, north: 85 }

/** The widest radius stands for any distance, so the map can be moved to another town. */
export async function readShopsIn(view: Area, { typeId, centre, radius, openNow }: MapSearch): Promise<ShopsInView> {
  const isBounded = radius < widestRadius
  const area = overlapOf(view, isBounded ? squareAround(centre, radius) : world)
  if (!area) return { shops: [], hasMore: false }
  const { shops, total } = await dataOf(api.GET('/shop/in/view', { params: { query: { typeId, openNow, ...area } } }))
  return { shops: shops.filter((shop) => !isBounded || metresBetween(centre, shop) <= radius), hasMore: total > shops.length }
}

export async function readNearest(search: MapSearch, count: number): Promise<MappedShop[]> {
  const { centre, radius } = search
  const { shops } = await readShopsIn(squareAround(centre, radius), search)
  return shops.sort((a, b) => metresBetween(centre, a) - metresBetween(centre, b)).slice(0, count)
}
