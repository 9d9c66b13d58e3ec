import { api, send } from '@/shared/api/client'
import { sendUntilSure } from '@/shared/api/once'
import { formatMoney } from '@/shared/format'
import { confirm } from '../ui/confirm'
import { notify } from '../ui/notify'
import { type Action, useAction } from '../ui/useAction'
import { t } from './texts'

interface Mistake {
  title: string
  /** Oldest first. */
  useIds: number[]
  /** What was taken at the counter, and has to be handed back. */
  collected: number
}

/** Takes back a cashier's own uses, once that is confirmed. If it stops halfway, running it again does the rest. */
export function useUndo(onDone: () => unknown): Action<[Mistake]> {
  return useAction(
    async ({ title, useIds, collected }: Mistake) => {
      const question = t(collected > 0 ? 'confirmUndoAndRepay' : 'confirmUndo', { title, n: useIds.length, amount: formatMoney(collected) })
      if (!(await confirm(question, t('undoIt'), t('keepIt')))) return
      // Only an order's latest use can be taken back.
      for (const useId of [...useIds].reverse()) await sendUntilSure(() => send(api.POST('/redeem/undo', { body: { useId } })))
      notify(t('undoneNote'))
      await onDone()
    },
    { inline: true },
  )
}
