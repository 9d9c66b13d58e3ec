// Writes that create something. The server answers a repeated `requestId` with its first reply, so sending the very
// same request again is both how a lost reply is found out and how a lost request is made good.
import { shallowReactive } from 'vue'
import { me } from '../session'
import { readStored, writeStored } from '../storage'
import { common } from '../texts'
import { ApiError, isOutcomeUnknown, messageOf } from './client'
import { newRequestId } from './requestId'
import { token } from './token'

const pausesMs = [300, 1000, 2000]
/** No repeat starts later than this, or requests that each time out would hold the form for a minute. */
const patienceMs = 20_000
/** Well within the time for which the server remembers an id. */
const keptMs = 12 * 3_600_000

/** These refusals come before the server looks at the id, so they say nothing about an earlier try. */
function isTurnedAway(error: unknown): boolean {
  return error instanceof ApiError && [401, 408, 429].includes(error.status)
}

async function repeatUntilSure<Result>(write: () => Promise<Result>, wasSent: boolean, onRepeat?: () => void): Promise<Result> {
  const sender = token.value
  const deadline = Date.now() + patienceMs
  for (let tries = 0; ; tries += 1) {
    try {
      return await write()
    } catch (error) {
      if (!isOutcomeUnknown(error) && !((wasSent || tries > 0) && isTurnedAway(error))) throw error
    }
    if (tries === pausesMs.length || Date.now() > deadline) break
    onRepeat?.()
    await new Promise((resolve) => setTimeout(resolve, pausesMs[tries]))
    if (token.value !== sender) break
  }
  throw new ApiError('outcome_unknown', common('noAnswer'), 0)
}

/** For a write that does no harm twice, such as one that sets a value. */
export function sendUntilSure<Result>(write: () => Promise<Result>): Promise<Result> {
  return repeatUntilSure(write, false)
}

/**
 * As `sendUntilSure`, but when no reply comes, `isDone` reads whether the write has taken effect all the same.
 * `ifStillUnknown` is what to say when that cannot be read either.
 */
export async function sendOrFindDone(write: () => Promise<unknown>, isDone: () => Promise<boolean>, ifStillUnknown?: string): Promise<void> {
  try {
    await sendUntilSure(write)
  } catch (error) {
    if (!isOutcomeUnknown(error)) throw error
    const done = await isDone().catch(() => undefined)
    if (!done) throw new ApiError('outcome_unknown', done === false ? common('notDone') : (ifStillUnknown ?? messageOf(error)), 0)
  }
}

/** For a write without a form, such as an upload. If it stays unanswered, `isOutcomeUnknown` holds for the error. */
export function sendOnce<Result>(write: (requestId: string) => Promise<Result>, requestId = newRequestId()): Promise<Result> {
  return sendUntilSure(() => write(requestId))
}

export interface Once<Input> {
  busy: boolean
  /** What was sent and has no sure answer yet. While there is one, the form must not be edited. */
  pending: Input | undefined
  /** Whether a reply went missing. The form then offers only `checkAgain` and `giveUp`. */
  isUnsure: boolean
  /** The refusal, or that the outcome is unknown, in words fit to show. */
  problem: string | undefined
  /** While a request is pending, this repeats that one and ignores `input`. Never rejects. */
  run: (input: Input) => Promise<void>
  /** Sends the pending request again, which carries it out if it never arrived. */
  checkAgain: () => Promise<void>
  /** Forgets the pending request. It may have been carried out, so warn the person first. */
  giveUp: () => void
}

interface Options<Input, Result> {
  /** `input` is what was really sent, perhaps before a reload. */
  onDone: (result: Result, input: Input) => unknown
  onRefused?: (error: unknown, input: Input) => unknown
  /** Keeps a pending request on the device under this name, for this user, so that it outlives the screen. */
  keepAs?: string
}

interface Sent<Input> {
  input: Input
  requestId: string
  sentAt: number
}

function readKept<Input>(name: string): Sent<Input> | undefined {
  const kept = JSON.parse(readStored(name) ?? 'null') as Sent<Input> | null
  if (kept && Date.now() - kept.sentAt < keptMs) return kept
  writeStored(name, undefined)
  return undefined
}

/** `write` must make its one request from its arguments alone, and `Input` must survive JSON. */
export function useOnce<Input, Result>(
  write: (input: Input, requestId: string) => Promise<Result>,
  { onDone, onRefused, keepAs }: Options<Input, Result>,
): Once<Input> {
  const storageName = keepAs && me.value && `pending.${me.value.id}.${keepAs}`
  let sent = storageName ? readKept<Input>(storageName) : undefined
  const once = shallowReactive<Once<Input>>({
    busy: false,
    pending: sent?.input,
    isUnsure: sent !== undefined,
    problem: sent && common('outcomeUnknown'),
    // A copy, since the form's own object may be edited later.
    run: (input) => attempt(sent ?? { ...(JSON.parse(JSON.stringify({ input })) as { input: Input }), requestId: newRequestId(), sentAt: Date.now() }),
    checkAgain: async () => sent && attempt(sent),
    giveUp() {
      if (once.busy) return
      remember(undefined)
      once.problem = undefined
    },
  })

  function remember(request: Sent<Input> | undefined): void {
    sent = request
    once.pending = request?.input
    if (!request) once.isUnsure = false
    if (storageName) writeStored(storageName, request && JSON.stringify(request))
  }

  async function settle(request: Sent<Input>): Promise<void> {
    let result: Result
    try {
      result = await repeatUntilSure(() => write(request.input, request.requestId), once.isUnsure, () => (once.isUnsure = true))
    } catch (error) {
      if (isOutcomeUnknown(error)) once.isUnsure = true
      else {
        remember(undefined)
        await onRefused?.(error, request.input)
      }
      throw error
    }
    remember(undefined)
    await onDone(result, request.input)
  }

  async function attempt(request: Sent<Input>): Promise<void> {
    if (once.busy) return
    once.busy = true
    once.problem = undefined
    remember(request)
    await settle(request).catch((error: unknown) => (once.problem = once.isUnsure ? common('outcomeUnknown') : messageOf(error)))
    once.busy = false
  }

  return once
}
