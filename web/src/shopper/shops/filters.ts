// The sorting and filters of a list of shops or deals.
import type { LocationQueryRaw } from 'vue-router'
import { t } from './texts'

export const widestRadius = 50_000
export const radii = [1000, 3000, 5000, 10_000, widestRadius]
/** As a radius. */
export const anywhere = 0

export interface Filters<Order extends string> {
  sortBy: Order
  radius: number
  openNow: boolean
}

/** What one list offers. */
export interface FilterChoices<Order extends string> {
  orders: readonly Order[]
  radii: readonly number[]
  initial: Filters<Order>
  orderName: (order: Order) => string
  openNowName: () => string
}

type ShopOrder = 'distance' | 'score' | 'comments' | 'price'
export type ShopFilters = Filters<ShopOrder>

export const shopChoices: FilterChoices<ShopOrder> = {
  orders: ['distance', 'score', 'comments', 'price'],
  radii,
  initial: { sortBy: 'distance', radius: widestRadius, openNow: false },
  orderName: t,
  openNowName: () => t('openNow'),
}

/** Whether they leave out anything that lies within the widest radius. */
export function hidesSome({ openNow, radius }: Filters<string>): boolean {
  return openNow || radius < widestRadius
}

/** The filters as the address has them. It leaves out those that are not set. */
export interface FilterQuery {
  sort?: string
  within?: string
  open?: string
}

export function filtersOf<Order extends string>({ sort, within, open }: FilterQuery, choices: FilterChoices<Order>): Filters<Order> {
  return {
    sortBy: choices.orders.find((order) => order === sort) ?? choices.initial.sortBy,
    radius: choices.radii.find((metres) => metres === Number(within)) ?? choices.initial.radius,
    openNow: open === 'now',
  }
}

export function queryOf<Order extends string>({ sortBy, radius, openNow }: Filters<Order>, { initial }: FilterChoices<Order>): LocationQueryRaw {
  return {
    sort: sortBy === initial.sortBy ? undefined : sortBy,
    within: radius === initial.radius ? undefined : radius,
    open: openNow ? 'now' : undefined,
  }
}
