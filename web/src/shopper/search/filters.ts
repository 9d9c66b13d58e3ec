import { anywhere, type FilterChoices, type FilterQuery, type Filters, radii } from '../shops/filters'
import { t as shopText } from '../shops/texts'
import { t } from './texts'

type SearchOrder = 'relevance' | 'distance' | 'score' | 'comments' | 'price'
export type SearchFilters = Filters<SearchOrder>

/** What the address says beside the text. */
export interface SearchOptions extends FilterQuery {
  show?: string
  typeId?: number
  prefersMap: boolean
}

export const searchChoices: FilterChoices<SearchOrder> = {
  orders: ['relevance', 'distance', 'score', 'comments', 'price'],
  radii: [anywhere, ...radii],
  initial: { sortBy: 'relevance', radius: anywhere, openNow: false },
  orderName: (order) => (order === 'relevance' || order === 'price' ? t(order) : shopText(order)),
  openNowName: () => shopText('openNow'),
}
