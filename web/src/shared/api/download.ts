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

/** Saves a route's reply as a file. A plain link would not do, since it cannot carry the token. */
export async function download(path: string, name: string): Promise<void> {
  const response = await fetch(apiBase + path, { headers: requestHeaders(), signal: AbortSignal.timeout(timeoutMs) }).catch(offline)
  // A refusal can have status 200, and a file can be JSON, so only this header tells them apart.
  if (!response.headers.get('content-disposition')?.startsWith('attachment')) {
    openEnvelope(response.status, (await response.json().catch(() => undefined)) as Envelope<never> | undefined)
  }
  saveFile(await response.blob().catch(offline), name)
}
