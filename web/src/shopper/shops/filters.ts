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
