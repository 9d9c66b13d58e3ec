import { formatTally } from '../parts/tally'
import { words } from '../texts'
import type { Entry, Statement } from '../types'
import { t } from './texts'

/** The figures whose entries can be listed. */
export const figures = ['sold', 'redeemed', 'refunded', 'collected', 'commission', 'released', 'owed', 'paid_out'] as const
export type Figure = (typeof figures)[number]

export interface Card {
  label: string
  amount: number
  note: string
  opens: Figure
}

export function figureName(figure: Figure): string {
  return figure === 'sold' || figure === 'redeemed' ? words(figure) : t(figure)
}

function card(figure: Figure, amount: number, note: string): Card {
  return { label: figureName(figure), amount, note, opens: figure }
}

export function cardsOf({ sold, redeemed, refunded, collected, commission, released, owed, balance }: Statement): Card[] {
  // Most shops are paid in neither of these ways.
  const paidDirectly = [card('collected', collected.amount, formatTally('redeemed', collected.count)), card('released', released, t('releasedNote'))]
  return [
    card('sold', sold.amount, formatTally('sold', sold.count)),
    card('redeemed', redeemed.amount, formatTally('redeemed', redeemed.count)),
    card('refunded', refunded.amount, formatTally('refunded', refunded.count)),
    card('commission', commission, t('commissionNote')),
    ...paidDirectly.filter(({ amount }) => amount !== 0),
    card('owed', owed.amount, formatTally('owed', owed.count)),
    { label: t('balance'), amount: balance, note: t(balance < 0 ? 'debtNote' : 'balanceNote'), opens: 'paid_out' },
  ]
}

/** What an entry adds to a figure. Those that leave the merchant's balance count against what is owed. */
export function partIn(figure: Figure, { from, amount }: Entry): number {
  return figure === 'owed' && from === 'merchant' ? -amount : amount
}
