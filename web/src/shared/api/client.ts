import createClient from 'openapi-fetch'
import { language } from '../i18n'
import { common } from '../texts'
import { deviceId } from './device'
import { withFieldLabels } from './fieldLabels'
import type { paths } from './schema'
import { dropRefusedToken, token } from './token'

export const apiBase = '/api'
const requestTimeoutMs = 15_000

export interface Envelope<Data> {
  success: boolean
  code?: string
  errorMsg?: string
  field?: string
  data?: Data
}

type Call<Data> = Promise<{ data?: Envelope<Data>; error?: unknown; response: Response }>

/** A refusal or a failure. `message` is fit to show, and `status` is 0 when no reply came. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly status: number,
    /** The member that a refusal is about. */
    readonly field?: string,
  ) {
    super(message)
  }

  static offline(): ApiError {
    return new ApiError('offline', common('offline'), 0)
  }

  /** Whether a write may have happened all the same. */
  get leavesOutcomeUnknown(): boolean {
    return this.status === 0 || this.status >= 500
  }
}

export function messageOf(error: unknown): string {
  return error instanceof ApiError ? error.message : common('unexpected')
}

export function isRefusal(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code
}

/** Gives `undefined` where the server says that there is no such thing. */
export function unlessMissing<Data>(read: Promise<Data>): Promise<Data | undefined> {
  return read.catch((error: unknown) => {
    if (!isRefusal(error, 'not_found')) throw error
    return undefined
  })
}

export function isOutcomeUnknown(error: unknown): boolean {
  return error instanceof ApiError && error.leavesOutcomeUnknown
}

export function requestHeaders(): Record<string, string> {
  return { 'X-Lang': language.value, ...(token.value ? { authorization: token.value } : { 'X-Device-Id': deviceId() }) }
}

/** The data of a successful reply; throws for any other. A proxy's error page has no envelope. */
export function openEnvelope<Data>(status: number, envelope: Envelope<Data> | null | undefined): Data | undefined {
  if (envelope?.success) return envelope.data
  if (status === 401) dropRefusedToken()
  const code = envelope?.code ?? 'unexpected'
  const message = envelope?.errorMsg ?? common('unexpected')
  throw new ApiError(code, envelope?.field ? withFieldLabels(message, envelope.field) : message, status, envelope?.field)
}

/** A call that takes long passes a `fetch` of its own, made by this. */
export function fetchWithin(timeoutMs: number): (request: Request) => Promise<Response> {
  return (request) => {
    for (const [name, value] of Object.entries(requestHeaders())) request.headers.set(name, value)
    return fetch(request, { signal: AbortSignal.timeout(timeoutMs) })
  }
}

/** The largest file that the server takes as a body. */
export const maxFileBytes = 50_000_000

/** The options of a call whose body is a file, which the API's types call a string. */
export function fileBody(file: Blob): { body: string; bodySerializer: () => Blob; headers: Record<string, string> } {
  return { body: '', bodySerializer: () => file, headers: { 'Content-Type': 'application/octet-stream' } }
}

/** Pass each call to `dataOf` or `send`: `await dataOf(api.GET('/shop/{id}', { params: { path: { id } } }))`. */
export const api = createClient<paths>({ baseUrl: apiBase, fetch: fetchWithin(requestTimeoutMs) })

/** For a call whose reply may have no data. Throws ApiError unless it succeeds. */
export async function send<Data>(call: Call<Data>): Promise<Data | undefined> {
  const { data, error, response } = await call.catch(() => {
    throw ApiError.offline()
  })
  return openEnvelope(response.status, data ?? (error as Envelope<Data> | undefined))
}

/** For a call whose reply must have data. Throws ApiError unless it does. */
export async function dataOf<Data>(call: Call<Data>): Promise<Data> {
  const data = await send(call)
  if (data === undefined) throw new ApiError('not_found', common('notFound'), 200)
  return data
}
