import { watch } from 'vue'
import { api, dataOf } from '../api/client'
import { token } from '../api/token'
import { site } from '../site'
import { type Medium, pathOf, type Subject } from './paths'

let myCode: string | undefined
watch(token, () => (myCode = undefined), { flush: 'sync' })

/** A guest has none. */
export async function shareCode(): Promise<string | undefined> {
  const asker = token.value
  if (!asker) return undefined
  const code = myCode ?? (await dataOf(api.GET('/share/code')))
  if (token.value === asker) myCode = code
  return code
}

/** An address of this site as others reach it, which may not be how this browser did. */
export function publicAddress(address: string): string {
  return new URL(address, site().publicUrl ?? location.origin).href
}

export function pageAddress(path: string): string {
  return publicAddress(import.meta.env.BASE_URL + path.slice(1))
}

export function sharedLink(subject: Subject, code: string | undefined, medium: Medium = 'link'): string {
  const address = pageAddress(pathOf(subject))
  return code ? `${address}?via=${encodeURIComponent(code)}${medium === 'link' ? '' : `&by=${medium}`}` : address
}
