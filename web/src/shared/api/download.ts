import { common } from '../texts'
import { isInWeChat } from '../weChat'
import { apiBase, ApiError, type Envelope, openEnvelope, requestHeaders } from './client'

const timeoutMs = 120_000

function offline(): never {
  throw ApiError.offline()
}

/** WeChat ignores a download without a word. */
function requireBrowser(): void {
  if (isInWeChat) throw new ApiError('needs_browser', common('downloadInBrowser'), 200)
}

/** Saves what a data or blob address holds. */
export function saveFrom(address: string, name: string): void {
  requireBrowser()
  Object.assign(document.createElement('a'), { href: address, download: name }).click()
}

export function saveFile(content: Blob, name: string): void {
  const address = URL.createObjectURL(content)
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(address), timeoutMs)
  saveFrom(address, name)
}

/** The file that a route replies with. A plain link or `<img>` would not do, since it cannot carry the token. */
export async function fetchFile(path: string): Promise<Blob> {
  const response = await fetch(apiBase + path, { headers: requestHeaders(), signal: AbortSignal.timeout(timeoutMs) }).catch(offline)
  // A refusal can have status 200, and a file can be JSON, so only these headers tell them apart.
  const { headers } = response
  const isFile = headers.get('content-disposition')?.startsWith('attachment') || headers.get('content-type')?.startsWith('image/')
  if (!isFile) openEnvelope(response.status, (await response.json().catch(() => undefined)) as Envelope<never> | undefined)
  return response.blob().catch(offline)
}

export async function download(path: string, name: string): Promise<void> {
  requireBrowser()
  saveFile(await fetchFile(path), name)
}
