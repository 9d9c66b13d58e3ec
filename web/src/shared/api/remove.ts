import { isRefusal } from './client'
import { sendUntilSure } from './once'

/** Sends a deletion until it is answered. That the thing is gone already, as after a lost reply, is a success. */
export async function removeForSure(request: () => Promise<unknown>): Promise<void> {
  try {
    await sendUntilSure(request)
  } catch (error) {
    if (!isRefusal(error, 'not_found')) throw error
  }
}
