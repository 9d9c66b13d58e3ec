import { ApiError, isOutcomeUnknown } from '@/shared/api/client'

type Send = (proof: string, write: () => Promise<unknown>) => Promise<void>

/**
 * For a write that spends its proof, such as a code or the old password. After a lost reply the server calls that
 * proof wrong, which would mislead. `explain` words the lost reply, and the refusal that follows it.
 */
export function watchForSpentProof(explain: (what: 'unanswered' | 'spent') => string): Send {
  const unanswered = new Set<string>()
  return async (proof, write) => {
    try {
      await write()
      unanswered.clear()
    } catch (error) {
      if (isOutcomeUnknown(error)) {
        unanswered.add(proof)
        throw new ApiError('outcome_unknown', explain('unanswered'), 0)
      }
      const blamesProof = error instanceof ApiError && ['wrong_code', 'wrong_password'].includes(error.code)
      throw blamesProof && unanswered.has(proof) ? new ApiError(error.code, explain('spent'), error.status) : error
    }
  }
}
