import { reducePhoto } from '../reducePhoto'
import { common } from '../texts'
import { apiBase, ApiError, type Envelope, isOutcomeUnknown, openEnvelope, requestHeaders } from './client'
import { sendOnce } from './once'

// Not a bound on the whole upload, since a large photo can take many minutes on a slow line.
const longestPauseMs = 120_000

/** It uses XMLHttpRequest because fetch reports no progress. */
async function post(file: Blob, requestId: string, onProgress: (fraction: number) => void): Promise<string> {
  const request = new XMLHttpRequest()
  request.open('POST', `${apiBase}/upload/blog?requestId=${requestId}`)
  request.responseType = 'json'
  for (const [name, value] of Object.entries(requestHeaders())) request.setRequestHeader(name, value)

  const giveUpLater = (): number => window.setTimeout(() => request.abort(), longestPauseMs)
  let timer = giveUpLater()
  request.upload.onprogress = (event) => {
    clearTimeout(timer)
    timer = giveUpLater()
    onProgress(event.total > 0 ? event.loaded / event.total : 0)
  }

  const form = new FormData()
  form.append('file', file)
  await new Promise((resolve) => {
    request.onloadend = resolve
    request.send(form)
  })
  clearTimeout(timer)

  if (request.status === 0) throw ApiError.offline()
  const path = openEnvelope(request.status, request.response as Envelope<string> | null)
  if (!path) throw new ApiError('unexpected', common('unexpected'), request.status)
  return `/imgs${path}`
}

/** Uploads a picture and returns its address. */
export async function uploadPicture(file: File, onProgress: (fraction: number) => void): Promise<string> {
  const reduced = await reducePhoto(file)
  try {
    return await sendOnce((requestId) => post(reduced, requestId, onProgress))
  } catch (error) {
    // There is nothing to check again: a picture whose address never came is of no use, and the server drops it.
    throw isOutcomeUnknown(error) ? new ApiError('upload_failed', common('uploadFailed'), 0) : error
  }
}
