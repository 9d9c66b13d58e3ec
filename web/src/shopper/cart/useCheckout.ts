import { shallowRef, type ShallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { api, dataOf, messageOf } from '@/shared/api/client'
import { type Once, useOnce } from '@/shared/api/once'
import { refreshCartCount } from '../layout/counts'
import { notify } from '../ui/notify'
import { useIsOpen } from '../ui/useIsOpen'
import { t } from './texts'

/** What was on the screen. The server orders nothing if the cart or a voucher's terms differ from it. */
interface Seen {
  total: number
  lines: { voucherId: number; count: number; seenRevision: number }[]
}

interface Checkout {
  request: Once<Seen>
  /** The result to show, when it is several new orders. */
  placed: ShallowRef<{ orders: string[]; total: number } | undefined>
}

export function useCheckout(reloadCart: () => Promise<void>): Checkout {
  const router = useRouter()
  const isOpen = useIsOpen()
  const placed: Checkout['placed'] = shallowRef()

  async function show(orders: string[], sent: Seen): Promise<void> {
    if (!isOpen()) {
      notify(t('placed', { n: orders.length }))
      return refreshCartCount()
    }
    const reloading = reloadCart()
    if (orders.length === 1) await router.push(`/orders/${orders[0]}`)
    else if (sent === fromEarlierVisit) {
      // These may have been paid or have expired since, which their list shows.
      notify(t('placed', { n: orders.length }))
      await router.push('/orders')
    } else placed.value = { orders, total: sent.total }
    await reloading
  }

  const request: Checkout['request'] = useOnce((seen, requestId) => dataOf(api.POST('/cart/checkout', { body: { ...seen, requestId } })), {
    keepAs: 'checkout',
    onDone: show,
    onRefused: (error) => (isOpen() ? reloadCart() : notify(messageOf(error))),
  })
  const fromEarlierVisit = request.pending

  return { request, placed }
}
