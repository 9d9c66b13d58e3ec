import { computed, type ComputedRef, watchEffect } from 'vue'
import { api, dataOf, isOutcomeUnknown, messageOf, send } from '@/shared/api/client'
import { newRequestId } from '@/shared/api/requestId'
import type { CartLine } from '@/shared/api/types'
import { type Load, useLoad } from '@/shared/useLoad'
import { cartCount } from '../layout/counts'
import { notify } from '../ui/notify'
import { type LineEdit, putLine, readCart, unitsIn } from './cart'

interface Cart {
  lines: Load<CartLine[]>
  selected: ComputedRef<CartLine[]>
  total: ComputedRef<number>
  edit: (voucherId: number, change: LineEdit) => void
  remove: (voucherId: number) => void
  selectAll: (selected: boolean) => void
  /** Gives the ids of the orders. */
  checkOut: () => Promise<string[]>
}

/** A change shows at once. Changes are saved one after another, so that quick taps arrive in their order. */
export function useCart(): Cart {
  const lines = useLoad(readCart)
  const selected = computed<CartLine[]>(() => lines.data?.filter((line) => line.selected) ?? [])
  const total = computed<number>(() => selected.value.reduce((sum, line) => sum + line.payValue * line.count, 0))
  let saving: Promise<unknown> = Promise.resolve()
  let requestId = newRequestId()

  watchEffect(() => {
    if (lines.data) cartCount.value = unitsIn(lines.data)
  })

  function apply(changed: CartLine[] | undefined, save: () => Promise<unknown>): void {
    lines.data = changed
    requestId = newRequestId()
    saving = saving.then(save).catch((error: unknown) => {
      notify(messageOf(error))
      return lines.reload()
    })
  }

  async function checkOut(): Promise<string[]> {
    const body = { requestId, total: total.value }
    await saving
    try {
      const orders = await dataOf(api.POST('/cart/checkout', { body }))
      requestId = newRequestId()
      void lines.reload()
      return orders
    } catch (error) {
      // Without a reply the lines stay, so that the same checkout can be tried again.
      if (!isOutcomeUnknown(error)) await lines.reload()
      throw error
    }
  }

  return {
    lines,
    selected,
    total,
    checkOut,
    edit: (voucherId, change) =>
      apply(
        lines.data?.map((line) => (line.voucherId === voucherId ? { ...line, ...change } : line)),
        () => putLine(voucherId, change),
      ),
    remove: (voucherId) =>
      apply(
        lines.data?.filter((line) => line.voucherId !== voucherId),
        () => send(api.DELETE('/cart/{voucherId}', { params: { path: { voucherId } } })),
      ),
    selectAll: (selected) =>
      apply(
        lines.data?.map((line) => ({ ...line, selected })),
        () => send(api.PUT('/cart/selection', { body: { selected } })),
      ),
  }
}
