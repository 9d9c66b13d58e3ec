import { ElMessage, ElMessageBox } from 'element-plus'
import { ApiError, isOutcomeUnknown, isRefusal, messageOf } from '@/shared/api/client'
import { sendUntilSure } from '@/shared/api/once'
import { removeForSure } from '@/shared/api/remove'
import { common } from '@/shared/texts'
import { words } from '../texts'

/** Does something that has no form, and reports how it went. Never rejects. */
export async function attempt(action: () => Promise<unknown>, success?: string): Promise<void> {
  try {
    await action()
    if (success) ElMessage.success(success)
  } catch (error) {
    // Steps to follow have to stay until they are read.
    if (isRefusal(error, 'needs_browser')) ElMessage.warning({ message: messageOf(error), duration: 0, showClose: true, grouping: true })
    else ElMessage.error(messageOf(error))
  }
}

/** `attempt` for a write, which it does not repeat. One that gets no answer is not reported as a failure to connect. */
export function attemptWrite(write: () => Promise<unknown>, success?: string): Promise<void> {
  function reword(error: unknown): never {
    throw isOutcomeUnknown(error) ? new ApiError('outcome_unknown', words('mayBeDone'), 0) : error
  }
  return attempt(() => write().catch(reword), success)
}

/** For a write that does no harm twice, such as one that sets a value. It is repeated until it is answered. */
export function attemptUntilSure(write: () => Promise<unknown>, success?: string): Promise<void> {
  return attemptWrite(() => sendUntilSure(write), success)
}

export function attemptRemoval(request: () => Promise<unknown>, success?: string): Promise<void> {
  return attemptWrite(() => removeForSure(request), success)
}

/** Whether the person agrees. `verb` is the box's title and its button. */
export function confirmed(verb: string, question: string): Promise<boolean> {
  const options = { type: 'warning', confirmButtonText: verb, cancelButtonText: common('cancel') } as const
  return ElMessageBox.confirm(question, verb, options).then(
    () => true,
    () => false,
  )
}
