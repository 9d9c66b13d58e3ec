// WeChat Pay must know its payer, so inside WeChat a payment begins with a silent sign-in, which leaves the app.
import { ApiError } from '@/shared/api/client'
import type { BodyAt } from '@/shared/api/types'
import { readInTab, writeInTab } from '@/shared/storage'
import { t } from './texts'

export type PaymentRequest = BodyAt<'/payment', 'post'>

interface Interrupted {
  request: PaymentRequest
  signIns: number
}

const storageName = 'payment'
/** A reload or a lost reply uses up a code, which a second sign-in mends. If that fails too, all further ones would. */
const maxSignIns = 2

function interrupted(): Interrupted | undefined {
  return readInTab<Interrupted>(storageName)
}

export function leaveToSignIn(url: string, { code, ...request }: PaymentRequest): void {
  const earlier = code ? (interrupted()?.signIns ?? maxSignIns) : 0
  if (earlier >= maxSignIns) throw new ApiError('sign_in_failed', t('signInFailed'), 200)
  writeInTab(storageName, { request, signIns: earlier + 1 } satisfies Interrupted)
  // Back must not lead to an address with a used code.
  if (code) location.replace(url)
  else location.assign(url)
}

export function requestBeforeSignIn(): PaymentRequest | undefined {
  return interrupted()?.request
}

export function forgetSignIn(): void {
  writeInTab(storageName, undefined)
}
