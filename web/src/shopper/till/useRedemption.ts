import { shallowRef, type ShallowRef } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import { type Once, useOnce } from '@/shared/api/once'
import type { Slip } from '@/shared/api/types'

interface Redemption {
  code: string
  slip: Slip
  isDone?: boolean
}

interface Till {
  current: ShallowRef<Redemption | undefined>
  redeem: Once<Redemption>
  lookUp: (code: string) => Promise<void>
  clear: () => void
}

/** A redemption that got no reply is shown again after a reload, until its outcome is known. */
export function useRedemption(): Till {
  const current = shallowRef<Redemption>()

  function clear(): void {
    current.value = undefined
  }

  const redeem = useOnce(({ code }: Redemption, requestId) => dataOf(api.POST('/redeem', { body: { code, requestId } })), {
    keepAs: 'redemption',
    onDone: (slip, { code }) => (current.value = { code, slip, isDone: true }),
    onRefused: clear,
  })
  current.value = redeem.pending

  async function lookUp(code: string): Promise<void> {
    redeem.problem = undefined
    current.value = { code, slip: await dataOf(api.GET('/redeem/{code}', { params: { path: { code } } })) }
  }

  return { current, redeem, lookUp, clear }
}
