import { computed, ref } from 'vue'
import { site } from '@/shared/site'
import { readStored, writeStored } from '@/shared/storage'
import { isInWeChat } from '@/shared/weChat'

type PaymentMethod = 'wechat' | 'alipay' | 'sandbox'

/** WeChat blocks Alipay's pages. */
export function usableMethods(): PaymentMethod[] {
  return (site().paymentMethods as PaymentMethod[]).filter((method) => !(isInWeChat && method === 'alipay'))
}

export function needsAnotherBrowser(): boolean {
  return site().paymentMethods.length > 0 && usableMethods().length === 0
}

const preferred = ref(readStored('paymentMethod'))

/** The device remembers the choice. There is none on a site that takes no payment online. */
export const chosenMethod = computed<PaymentMethod | undefined>({
  get: () => usableMethods().find((method) => method === preferred.value) ?? usableMethods()[0],
  set(method) {
    preferred.value = method
    writeStored('paymentMethod', method)
  },
})
