import { ApiError, isOutcomeUnknown } from '@/shared/api/client'
import { sendUntilSure } from '@/shared/api/once'
import { common } from '@/shared/texts'

/** Turns something on or off. If no reply comes, `hasTakenEffect` reads from the server whether it worked. */
export async function setOrFindOut(save: () => Promise<unknown>, hasTakenEffect: () => Promise<boolean>): Promise<void> {
  try {
    await sendUntilSure(save)
  } catch (error) {
    if (!isOutcomeUnknown(error)) throw error
    const worked = await hasTakenEffect().catch(() => undefined)
    if (!worked) throw new ApiError('outcome_unknown', common(worked === false ? 'notDone' : 'shownWhenOnline'), 0)
  }
}
