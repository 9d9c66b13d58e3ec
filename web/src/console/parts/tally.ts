import { words } from '../texts'

/** How many make up a figure. Each visit of a card is redeemed by itself, so the figures of redemptions count uses. */
export function formatTally(figure: 'sold' | 'redeemed' | 'refunded' | 'owed', n: number): string {
  return words(figure === 'redeemed' || figure === 'owed' ? 'useCount' : 'orderCount', { n })
}
