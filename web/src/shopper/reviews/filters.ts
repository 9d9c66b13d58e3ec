export const starCounts = [5, 4, 3, 2, 1]

/** One that is not set is undefined. */
export interface ReviewFilters {
  stars?: number
  withPictures?: true
  visited?: true
}

export function filtersOf({ stars, pictures, visited }: { stars?: number; pictures?: string; visited?: string }): ReviewFilters {
  return {
    stars: starCounts.find((count) => count === stars),
    withPictures: pictures === 'yes' || undefined,
    visited: visited === 'yes' || undefined,
  }
}
