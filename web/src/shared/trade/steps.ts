import { eventName } from './texts'

interface Change {
  event: Parameters<typeof eventName>[0]
}

/** A use that is taken back leaves its number to the next one. */
const visitsAddedBy: Record<string, number | undefined> = { visit: 1, redeem: 1, undo: -1, uncollect: -1 }

/** Gives each change of an order its name, which for a card's visit has its number. */
export function named<Step extends Change>(changes: Step[]): (Step & { name: string })[] {
  let visits = 0
  return changes.map((change) => {
    visits += visitsAddedBy[change.event] ?? 0
    return { ...change, name: eventName(change.event, { n: visits }) }
  })
}
