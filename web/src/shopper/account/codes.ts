import { onScopeDispose, ref, type Ref } from 'vue'
import { api, ApiError, dataOf, isRefusal, send } from '@/shared/api/client'
import { askWorker } from '@/shared/askWorker'
import { t } from './texts'

export const phonePattern = '1[3-9][0-9]{9}'

export function isPhone(text: string): boolean {
  return new RegExp(`^${phonePattern}$`).test(text)
}

// A challenge can expire or get harder while it is being solved.
const maxChallenges = 3

interface Solution {
  challenge: string
  nonce: string
}

interface Codes {
  /** Has a code sent to the phone. Only the demo returns it. */
  requestCode: (phone: string) => Promise<string | undefined>
  /** Whether the proof of work that a busy server asks for is under way. */
  isChecking: Ref<boolean>
}

async function solveChallenge(phone: string, signal: AbortSignal): Promise<Solution> {
  const task = await dataOf(api.GET('/user/challenge', { params: { query: { phone } } }))
  const worker = new Worker(new URL('./challenge.worker.ts', import.meta.url), { type: 'module' })
  return { challenge: task.challenge, nonce: await askWorker<string>(worker, task, signal) }
}

export function useCodes(): Codes {
  const isChecking = ref(false)
  const leaving = new AbortController()
  onScopeDispose(() => leaving.abort())

  async function requestCode(phone: string): Promise<string | undefined> {
    let solution: Solution | undefined
    try {
      for (let solved = 0; solved <= maxChallenges; solved++) {
        if (isChecking.value) solution = await solveChallenge(phone, leaving.signal)
        try {
          return (await send(api.POST('/user/code', { body: { phone, ...solution } })))?.code
        } catch (error) {
          if (!isRefusal(error, 'challenge_required')) throw error
          isChecking.value = true
        }
      }
      throw new ApiError('challenge_required', t('checkFailed'), 200)
    } finally {
      isChecking.value = false
    }
  }

  return { requestCode, isChecking }
}
