import { apiBase, ApiError, type Envelope, openEnvelope, requestHeaders } from './client'

const timeoutMs = 120_000

function offline(): never {
  throw ApiError.offline()
}

export function saveFile(content: Blob, name: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(content)
  link.download = name
  link.click()
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), timeoutMs)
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
  saveFile(await fetchFile(path), name)
}
