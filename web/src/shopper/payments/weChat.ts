// What WeChat's own browser offers to a page.
import { ApiError } from '@/shared/api/client'
import type { WayToPay } from '@/shared/api/types'
import { t } from './texts'

type SignedRequest = NonNullable<WayToPay['bridge']>

interface Bridge {
  invoke: (name: 'getBrandWCPayRequest', request: SignedRequest, answer: (result: { err_msg?: string }) => void) => void
}

declare global {
  interface Window {
    WeixinJSBridge?: Bridge
  }
}

const bridgeTimeoutMs = 10_000

/** WeChat adds its bridge some time after the page has loaded. */
function findBridge(): Promise<Bridge | undefined> {
  return new Promise((resolve) => {
    const look = (): void => resolve(window.WeixinJSBridge)
    if (window.WeixinJSBridge) return look()
    document.addEventListener('WeixinJSBridgeReady', look, { once: true })
    setTimeout(look, bridgeTimeoutMs)
  })
}

/** Opens WeChat's payment sheet, and tells whether the buyer went through it. Only the server knows whether money came. */
export async function askWeChatToPay(request: SignedRequest): Promise<boolean> {
  const bridge = await findBridge()
  const answer = bridge && (await new Promise<{ err_msg?: string }>((resolve) => bridge.invoke('getBrandWCPayRequest', request, resolve)))
  if (answer?.err_msg?.endsWith(':ok')) return true
  if (answer?.err_msg?.endsWith(':cancel')) return false
  throw new ApiError('wechat_failed', t('weChatFailed'), 200)
}
