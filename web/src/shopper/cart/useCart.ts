import { computed, type ComputedRef, watchEffect } from 'vue'
import { api, messageOf, send } from '@/shared/api/client'
import type { CartLine } from '@/shared/api/types'
import { type Load, useLoad } from '@/shared/useLoad'
import { cartCount } from '../layout/counts'
import { notify } from '../ui/notify'
import { type LineEdit, putLine, readCart, unitsIn } from './cart'

interface Cart {
  lines: Load<CartLine[]>
  /** The lines that are on sale. Only these can be selected, and count in the total. */
  buyable: ComputedRef<CartLine[]>
  selected: ComputedRef<CartLine[]>
  total: ComputedRef<number>
  edit: (voucherId: number, change: LineEdit) => void
  remove: (voucherId: number) => void
  selectAll: (selected: boolean) => void
  refresh: () => Promise<void>
  /** Resolves once the server's selection is the one on the screen. */
  prepareCheckout: () => Promise<void>
}

/** A change shows at once. Changes are saved one after another, so that quick taps arrive in their order. */
export function useCart(): Cart {
  const lines = useLoad(readCart)
  const buyable = computed<CartLine[]>(() => lines.data?.filter((line) => !line.problem) ?? [])
  const selected = computed<CartLine[]>(() => buyable.value.filter((line) => line.selected))
  const total = computed<number>(() => selected.value.reduce((sum, line) => sum + line.payValue * line.count, 0))
  let saving: Promise<unknown> = Promise.resolve()

  watchEffect(() => {
    if (lines.data) cartCount.value = unitsIn(lines.data)
  })

  function apply(changed: CartLine[] | undefined, save: () => Promise<unknown>): void {
    lines.data = changed
    saving = saving.then(save).catch((error: unknown) => {
      notify(messageOf(error))
      return lines.reload()
    })
  }

  async function prepareCheckout(): Promise<void> {
    // The server refuses the whole checkout for one such line, and the screen shows them as not selected.
    for (const line of lines.data ?? []) if (line.selected && line.problem) edit(line.voucherId, { selected: false })
    await saving
  }

  function edit(voucherId: number, change: LineEdit): void {
    apply(
      lines.data?.map((line) => (line.voucherId === voucherId ? { ...line, ...change } : line)),
      () => putLine(voucherId, change),
    )
  }

  return {
    lines,
    buyable,
    selected,
    total,
    prepareCheckout,
    edit,
    refresh: () => saving.then(lines.refresh),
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
