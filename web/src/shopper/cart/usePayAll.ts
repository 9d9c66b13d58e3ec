import { shallowReactive } from 'vue'
import { ApiError } from '@/shared/api/client'
import { pay } from '../orders/orders'

interface Payments {
  /** The orders whose payment has no answer yet. */
  left: string[]
  paid: number
  /** How many could no longer be paid, as after a cancellation on another device. */
  closed: number
  /** Pays those that are left. It passes over a closed order, and stops at any other failure. */
  payLeft: () => Promise<void>
}

export function usePayAll(orders: string[]): Payments {
  const payments = shallowReactive<Payments>({ left: orders, paid: 0, closed: 0, payLeft })

  async function payOne(id: string): Promise<void> {
    try {
      await pay(id)
      payments.paid += 1
    } catch (error) {
      if (!(error instanceof ApiError && error.code.startsWith('order_'))) throw error
      // A free order is reserved, and needs no payment.
      if (error.code !== 'order_reserved') payments.closed += 1
    }
  }

  async function payLeft(): Promise<void> {
    for (const id of payments.left) {
      await payOne(id)
      payments.left = payments.left.slice(1)
    }
  }

  return payments
}
