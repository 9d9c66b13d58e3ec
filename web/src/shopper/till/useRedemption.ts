import { shallowRef, type ShallowRef } from 'vue'
import { api, dataOf, isOutcomeUnknown } from '@/shared/api/client'
import { newRequestId } from '@/shared/api/requestId'
import type { Slip } from '@/shared/api/types'
import { me } from '@/shared/session'
import { readStored, writeStored } from '@/shared/storage'

interface Redemption {
  code: string
  requestId: string
  slip: Slip
  stage: 'found' | 'unanswered' | 'redeemed'
}

interface Till {
  current: ShallowRef<Redemption | undefined>
  lookUp: (code: string) => Promise<void>
  redeem: () => Promise<void>
  clear: () => void
}

/** A redemption is stored until it is answered, so that its retry has the same request id even after a reload. */
export function useRedemption(): Till {
  const storageName = `till.${me.value?.id}`
  const stored = readStored(storageName)
  const current = shallowRef<Redemption | undefined>(stored ? (JSON.parse(stored) as Redemption) : undefined)

  function show(redemption?: Redemption): void {
    current.value = redemption
    writeStored(storageName, undefined)
  }

  async function lookUp(code: string): Promise<void> {
    const slip = await dataOf(api.GET('/redeem/{code}', { params: { path: { code } } }))
    show({ code, requestId: newRequestId(), slip, stage: 'found' })
  }

  async function redeem(): Promise<void> {
    if (!current.value) return
    const unanswered: Redemption = { ...current.value, stage: 'unanswered' }
    const { code, requestId } = unanswered
    writeStored(storageName, JSON.stringify(unanswered))
    try {
      show({ code, requestId, slip: await dataOf(api.POST('/redeem', { body: { code, requestId } })), stage: 'redeemed' })
    } catch (error) {
      if (isOutcomeUnknown(error)) {
        current.value = unanswered
        return
      }
      show()
      throw error
    }
  }

  return { current, lookUp, redeem, clear: () => show() }
}
