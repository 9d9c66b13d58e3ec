import { api, dataOf, messageOf } from '@/shared/api/client'
import { type Once, useOnce } from '@/shared/api/once'
import { refreshCartCount } from '../layout/counts'
import { notify } from '../ui/notify'
import { useIsOpen } from '../ui/useIsOpen'
import { t } from './texts'
import { type NewOrders, useNewOrders } from './useNewOrders'

/** What was on the screen. The server orders nothing if the cart or a voucher's terms differ from it. */
interface Seen {
  total: number
  lines: { voucherId: number; count: number; seenRevision: number }[]
}

interface Checkout {
  request: Once<Seen>
  placed: NewOrders['placed']
}

export function useCheckout(reloadCart: () => Promise<void>): Checkout {
  const isOpen = useIsOpen()
  const newOrders = useNewOrders()

  async function show(orders: string[], sent: Seen): Promise<void> {
    if (!isOpen()) {
      notify(t('placed', { n: orders.length }))
      return refreshCartCount()
    }
    await Promise.all([reloadCart(), newOrders.show(orders, sent.total, sent === fromEarlierVisit)])
  }

  const request: Checkout['request'] = useOnce((seen, requestId) => dataOf(api.POST('/cart/checkout', { body: { ...seen, requestId } })), {
    keepAs: 'checkout',
    onDone: show,
    onRefused: (error) => (isOpen() ? reloadCart() : notify(messageOf(error))),
  })
  const fromEarlierVisit = request.pending

  return { request, placed: newOrders.placed }
}
