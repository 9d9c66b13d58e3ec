export const sortOrders = ['distance', 'score', 'comments', 'price'] as const

export const widestRadius = 50_000
export const radii = [1000, 3000, 5000, 10_000, widestRadius]

export interface Filters {
  sortBy: (typeof sortOrders)[number]
  radius: number
  openNow: boolean
}

export const noFilters: Filters = { sortBy: 'distance', radius: widestRadius, openNow: false }

export function hidesShops(filters: Filters): boolean {
  return filters.openNow || filters.radius < widestRadius
}

/** The filters as the address has them. It leaves out those that are not set. */
export interface FilterQuery {
  sort?: string
  within?: string
  open?: string
}

export function filtersOf({ sort, within, open }: FilterQuery): Filters {
  return {
    sortBy: sortOrders.find((order) => order === sort) ?? noFilters.sortBy,
    radius: radii.find((metres) => metres === Number(within)) ?? noFilters.radius,
    openNow: open === 'now',
  }
}

export function queryOf({ sortBy, radius, openNow }: Filters): FilterQuery {
  return {
    sort: sortBy === noFilters.sortBy ? undefined : sortBy,
    within: radius === noFilters.radius ? undefined : String(radius),
    open: openNow ? 'now' : undefined,
  }
}
