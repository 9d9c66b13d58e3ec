// The server's clock. A phone's own may be minutes off, or in another zone.
import { onScopeDispose, ref, type Ref } from 'vue'
import { api, dataOf } from './api/client'

let serverAheadMs = 0
let zoneOffsetMs = 0

export async function syncClock(): Promise<void> {
  const sentAt = Date.now()
  const { now, utcOffsetMinutes } = await dataOf(api.GET('/site/time'))
  serverAheadMs = now - (sentAt + Date.now()) / 2
  zoneOffsetMs = utcOffsetMinutes * 60_000
}

/** Epoch milliseconds. */
export function serverNow(): number {
  return Date.now() + serverAheadMs
}

/** `serverNow`, ticking for as long as the calling component lives. */
export function useServerNow(tickMs = 250): Readonly<Ref<number>> {
  const now = ref(serverNow())
  const timer = setInterval(() => (now.value = serverNow()), tickMs)
  onScopeDispose(() => clearInterval(timer))
  return now
}

/** From the site's wall clock, like 2030-01-31T10:00:00, to epoch milliseconds. */
export function fromSiteTime(wallClock: string): number {
  return Date.parse(`${wallClock.replace(' ', 'T')}Z`) - zoneOffsetMs
}

export function toSiteTime(epochMs: number): string {
  return new Date(epochMs + zoneOffsetMs).toISOString().slice(0, 19)
}
