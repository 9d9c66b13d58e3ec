import { shallowRef, type ShallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import { type Once, useOnce } from '@/shared/api/once'
import { notify } from '../ui/notify'
import { t } from './texts'

interface Checkout {
  request: Once<{ total: number }>
  /** The result to show, when it is several new orders. */
  placed: ShallowRef<{ orders: string[]; total: number } | undefined>
}

export function useCheckout(reloadCart: () => Promise<void>): Checkout {
  const router = useRouter()
  const placed: Checkout['placed'] = shallowRef()

  async function show(orders: string[], sent: { total: number }): Promise<void> {
    const reloading = reloadCart()
    if (orders.length === 1) await router.push(`/orders/${orders[0]}`)
    else if (sent === fromEarlierVisit) {
      // These may have been paid or have expired since, which their list shows.
      notify(t('placed', { n: orders.length }))
      await router.push('/orders')
    } else placed.value = { orders, total: sent.total }
    await reloading
  }

  const request: Checkout['request'] = useOnce(({ total }, requestId) => dataOf(api.POST('/cart/checkout', { body: { total, requestId } })), {
    keepAs: 'checkout',
    onDone: show,
    onRefused: reloadCart,
  })
  const fromEarlierVisit = request.pending

  return { request, placed }
}
