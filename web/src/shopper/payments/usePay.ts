import { shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { api, send } from '@/shared/api/client'
import { sendUntilSure } from '@/shared/api/once'
import { useIsOpen } from '../ui/useIsOpen'
import { leaveToSignIn, type PaymentRequest } from './signIn'
import { askWeChatToPay } from './weChat'

/** With `paid` and `dropped` the buyer is still on this screen. With the others, they are being taken elsewhere. */
export type Outcome = 'paid' | 'dropped' | 'begun' | 'signingIn'

/** For the payment's page. A reload loses it, and paying again gives the same one. */
export const qrToShow = shallowRef<{ paymentId: number | undefined; text: string }>()

/** Asks for a payment, and leads the buyer along whichever way the server names. */
export function usePay(): (request: PaymentRequest) => Promise<Outcome> {
  const router = useRouter()
  const isOpen = useIsOpen()

  async function showPayment(paymentId: number | undefined): Promise<void> {
    if (isOpen()) await router.push({ path: `/payments/${paymentId}`, replace: router.currentRoute.value.meta.isPaymentStep })
  }

  return async (request) => {
    const way = await sendUntilSure(() => send(api.POST('/payment', { body: request })))
    if (!way) return 'paid'
    if (!isOpen()) return 'dropped'
    if (way.signInUrl) {
      leaveToSignIn(way.signInUrl, request)
      return 'signingIn'
    }
    if (way.url) {
      location.assign(way.url)
      return 'begun'
    }
    if (way.bridge && !(await askWeChatToPay(way.bridge))) return 'dropped'
    qrToShow.value = way.qrCode ? { paymentId: way.id, text: way.qrCode } : undefined
    await showPayment(way.id)
    return 'begun'
  }
}
