import { ref, type Ref, shallowRef, type ShallowRef } from 'vue'
import { api, dataOf, isRefusal, messageOf } from '@/shared/api/client'
import { type Once, useOnce } from '@/shared/api/once'
import type { Slip } from '@/shared/api/types'

interface Redemption {
  code: string
  shopId?: number
  slip: Slip
  isDone?: boolean
}

interface Till {
  current: ShallowRef<Redemption | undefined>
  /** The uses that the cashier has asked for, while the slip for that many is on its way. */
  awaitedCount: Ref<number | undefined>
  redeem: Once<Redemption>
  lookUp: (code: string, shopId?: number) => Promise<void>
  setCount: (count: number) => Promise<void>
  clear: () => void
}

async function read({ code, shopId }: Omit<Redemption, 'slip'>, count = 1): Promise<Redemption> {
  return { code, shopId, slip: await dataOf(api.GET('/redeem/{code}', { params: { path: { code }, query: { shopId, count } } })) }
}

function write({ code, shopId, slip }: Redemption, requestId: string): Promise<Slip> {
  return dataOf(api.POST('/redeem', { body: { code, shopId, count: slip.count, seenAvailable: slip.available, requestId } }))
}

/** A redemption that got no reply is shown again after a reload, until its outcome is known. */
export function useRedemption(): Till {
  const current = shallowRef<Redemption>()
  const awaitedCount = ref<number>()
  let newestCount = 0

  function clear(): void {
    newestCount += 1
    current.value = awaitedCount.value = undefined
  }

  const redeem = useOnce(write, {
    keepAs: 'redemption',
    onDone: (slip, sent) => (current.value = { ...sent, slip, isDone: true }),
    // If another till has used some meanwhile, the cashier decides again on what is left.
    onRefused: async (error, sent) => (current.value = isRefusal(error, 'count_changed') ? await read(sent).catch(() => undefined) : undefined),
  })
  current.value = redeem.pending

  async function lookUp(code: string, shopId?: number): Promise<void> {
    redeem.problem = undefined
    current.value = await read({ code, shopId })
  }

  /** Only the server knows what that many cost, since the orders behind one code may be paid in different ways. */
  async function setCount(count: number): Promise<void> {
    if (!current.value) return
    const request = ++newestCount
    awaitedCount.value = count
    redeem.problem = undefined
    try {
      const priced = await read(current.value, count)
      if (request === newestCount) current.value = priced
    } catch (error) {
      if (request === newestCount) redeem.problem = messageOf(error)
    }
    if (request === newestCount) awaitedCount.value = undefined
  }

  return { current, awaitedCount, redeem, lookUp, setCount, clear }
}
