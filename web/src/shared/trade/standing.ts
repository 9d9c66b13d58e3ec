import type { Order } from '../api/types'
import { statusName } from './texts'

type Priced = Pick<Order, 'status' | 'payValue'>

/** A prize or a free voucher: reserved, but with nothing to pay at the shop. */
export function isFreeToUse({ status, payValue }: Priced): boolean {
  return status === 'reserved' && payValue === 0
}

export function standingOf(order: Priced): string {
  return statusName(isFreeToUse(order) ? 'free' : order.status)
}
