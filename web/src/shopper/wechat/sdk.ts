// WeChat's JS-SDK. It is the one outside script, so nothing here may load it elsewhere, or fail for want of it.
import { ref } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import type { DataAt } from '@/shared/api/types'
import { site } from '@/shared/site'
import { entryAddress, isInWeChat } from '@/shared/weChat'

interface Calls {
  updateAppMessageShareData: { title: string; desc: string; link: string; imgUrl: string }
  updateTimelineShareData: { title: string; link: string; imgUrl: string }
  openLocation: { latitude: number; longitude: number; name: string; address: string; scale: number }
}

type Sdk = { [Name in keyof Calls]: (request: Calls[Name] & { success: () => void; fail: () => void }) => void } & {
  config: (settings: DataAt<'/wechat/js-config'> & { jsApiList: (keyof Calls)[]; openTagList: string[] }) => void
  ready: (listener: () => void) => void
  error: (listener: () => void) => void
}

declare global {
  interface Window {
    wx?: Sdk
  }
}

export const subscribeTag = 'wx-open-subscribe'

const scriptAddress = 'https://res.wx.qq.com/open/js/jweixin-1.6.0.js'
const timeoutMs = 8000
const settleMs = 500
const signsEntryAddress = /iPhone|iPad|Macintosh/.test(navigator.userAgent)

/** An old WeChat has none, and says so once. */
export const hasOpenTags = ref(true)
document.addEventListener('WeixinOpenTagsError', () => (hasOpenTags.value = false))

/** Whether this is WeChat, on a site that has a service account. */
export function usesWeChat(): boolean {
  return isInWeChat && site().wechat !== undefined
}

/** `begin` reports how it went. No report in time is a failure. */
function outcomeOf(begin: (succeed: () => void, fail: () => void) => void): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(() => resolve(false), timeoutMs)
    begin(() => resolve(true), () => resolve(false))
  })
}

async function loadScript(): Promise<Sdk | undefined> {
  if (!window.wx?.config) {
    await outcomeOf((onload, onerror) => document.head.append(Object.assign(document.createElement('script'), { onload, onerror, src: scriptAddress })))
  }
  return window.wx
}

/** iOS checks the signature against the address that was loaded, and Android against the present one. */
function addressesToSign(): string[] {
  const addresses = signsEntryAddress ? [entryAddress, location.href] : [location.href, entryAddress]
  return [...new Set(addresses.map((address) => address.replace(/#.*/, '')))]
}

async function configure(addresses: string[]): Promise<Sdk | undefined> {
  const wx = await loadScript()
  if (!wx) return undefined
  // Not every version keeps to that rule, so the other address is tried too.
  for (const url of addresses) {
    const signed = await dataOf(api.GET('/wechat/js-config', { params: { query: { url } } }))
    const isAccepted = await outcomeOf((succeed, fail) => {
      wx.config({ ...signed, jsApiList: ['updateAppMessageShareData', 'updateTimelineShareData', 'openLocation'], openTagList: [subscribeTag] })
      // After a refusal it calls both, this one first.
      wx.error(fail)
      wx.ready(succeed)
    })
    if (isAccepted) return wx
  }
  return undefined
}

let latest: { address?: string; sdk: Promise<Sdk | undefined> } = { sdk: Promise.resolve(undefined) }

/** The SDK, set up for the present address, if it can be had. Never rejects, and tries anew after a failure. */
export async function readySdk(): Promise<Sdk | undefined> {
  if (!usesWeChat()) return undefined
  const addresses = addressesToSign()
  // One at a time, since the SDK does not say which settings it answers.
  if (latest.address !== addresses[0]) latest = { address: addresses[0], sdk: latest.sdk.then(() => configure(addresses)).catch(() => undefined) }
  const attempt = latest
  const sdk = await attempt.sdk
  if (!sdk) attempt.address = undefined
  return sdk
}

/** Whether WeChat did it. Never rejects. `isWanted` can call it off while it waits. */
export async function askWeChat<Name extends keyof Calls>(name: Name, request: Calls[Name], isWanted = (): boolean => true): Promise<boolean> {
  const wx = await readySdk()
  if (!wx) return false
  const call = wx[name] as (request: object) => void
  const ask = async (): Promise<boolean> => isWanted() && outcomeOf((success, fail) => call({ ...request, success, fail })).catch(() => false)
  if (await ask()) return true
  // From a page's second address on, the SDK says that it is ready before WeChat has checked the signature.
  await new Promise((resolve) => setTimeout(resolve, settleMs))
  return ask()
}
