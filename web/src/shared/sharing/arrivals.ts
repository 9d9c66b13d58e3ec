// Tells the server whose link brought this person. The device keeps that until it has been told under their login.
import type { RouteLocationNormalized, RouteLocationRaw } from 'vue-router'
import { api, ApiError, fetchWithin, send } from '../api/client'
import { deviceId } from '../api/device'
import type { Arrival } from '../api/types'
import { isLoggedIn, me } from '../session'
import { readStored, writeStored } from '../storage'
import { isInWeChat } from '../weChat'
import { subjectAt } from './paths'

interface Kept {
  arrival: Arrival
  time: number
  wasSentAsGuest?: boolean
}

const storageName = 'arrivals'
const keptMs = 7 * 86_400_000
const maxKept = 10
/** Short, since the screens wait for it after a login. */
const timeoutMs = 3000
const usableCode = /^[\w-]{1,64}$/

function readKept(): Kept[] {
  try {
    return (JSON.parse(readStored(storageName) ?? '[]') as Kept[]).filter(({ time }) => Date.now() - time < keptMs)
  } catch {
    return []
  }
}

/** Leaves `kept` as the only entry for that page, or none. */
function keep({ kind, subjectId }: Arrival, kept?: Kept): void {
  const others = readKept().filter(({ arrival }) => arrival.kind !== kind || arrival.subjectId !== subjectId)
  const all = (kept ? [...others, kept] : others).slice(-maxKept)
  writeStored(storageName, all.length > 0 ? JSON.stringify(all) : undefined)
}

async function sendKept(): Promise<void> {
  for (const kept of readKept()) {
    const isGuest = !me.value
    // A token that has not been checked yet may have expired.
    if (isGuest && (kept.wasSentAsGuest || isLoggedIn.value)) continue
    try {
      // The device's id lets the server see one visitor in a guest who then logs in.
      await send(api.PUT('/share/arrival', { body: kept.arrival, headers: { 'X-Device-Id': deviceId() }, fetch: fetchWithin(timeoutMs) }))
      keep(kept.arrival, isGuest ? { ...kept, wasSentAsGuest: true } : undefined)
    } catch (error) {
      const isFinal = error instanceof ApiError && !error.leavesOutcomeUnknown && ![401, 408, 429].includes(error.status)
      if (!isFinal) return
      keep(kept.arrival)
    }
  }
}

let sending = Promise.resolve()

/** Oldest first, so that the last link opened is the last that the server hears of. Never rejects. */
export function sendArrivals(): Promise<void> {
  sending = sending.then(sendKept)
  return sending
}

/** A guard. It takes the sharer out of the address, which would otherwise be passed on as theirs. */
export function noteArrival({ path, query: { via, by, ...query }, hash }: RouteLocationNormalized): RouteLocationRaw | undefined {
  const subject = subjectAt(path)
  if (!subject || via === undefined) return undefined
  if (typeof via === 'string' && usableCode.test(via)) {
    const arrival: Arrival = { ...subject, via, medium: by === 'poster' || by === 'counter' ? by : 'link' }
    keep(arrival, { arrival, time: Date.now() })
    void sendArrivals()
  }
  // A guest who goes on by "Open in Browser" takes nothing along but the address.
  return isInWeChat && !isLoggedIn.value ? undefined : { path, query, hash }
}
