import { shallowRef, type ShallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { notify } from '../ui/notify'
import { t } from './texts'

export interface NewOrders {
  /** For `CheckoutSheet`, when there are several. */
  placed: ShallowRef<{ orders: string[]; total: number } | undefined>
  show: (orders: string[], total: number, areFromEarlierVisit: boolean) => Promise<void>
}

/** Leads from a purchase to the orders that it made. */
export function useNewOrders(): NewOrders {
  const router = useRouter()
  const placed: NewOrders['placed'] = shallowRef()

  async function show(orders: string[], total: number, areFromEarlierVisit: boolean): Promise<void> {
    if (orders.length === 1) await router.push(`/orders/${orders[0]}`)
    else if (areFromEarlierVisit) {
      // These may have been paid or have expired since, which their list shows.
      notify(t('placed', { n: orders.length }))
      await router.push('/orders')
    } else placed.value = { orders, total }
  }

  return { placed, show }
}
