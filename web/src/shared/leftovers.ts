// What a device keeps for one person: their drafts, their searches, the messages that they agreed to, and their requests that await an answer.
// It outlasts a logout, but not their account.
import { api, dataOf, isRefusal } from './api/client'
import { me } from './session'
import { readStored, storedNames, writeStored } from './storage'

function ownerOf(name: string): number | undefined {
  return Number(/^(?:agreed|draft|pending|searches)\.(\d+)/.exec(name)?.[1]) || undefined
}

export interface Kept<Value> {
  read: () => Value | undefined
  /** `undefined` removes it. */
  write: (value: Value | undefined) => void
}

/** A place on the device for whoever is logged in now. It stays theirs after the login has ended. Guests share one. */
export function keptForMe<Value>(kind: 'agreed' | 'draft' | 'searches', subject?: string): Kept<Value> {
  const name = [kind, me.value?.id ?? 'guest', subject].filter(Boolean).join('.')
  return {
    read() {
      try {
        return (JSON.parse(readStored(name) ?? 'null') as Value | null) ?? undefined
      } catch {
        return undefined
      }
    },
    write: (value) => writeStored(name, value === undefined ? undefined : JSON.stringify(value)),
  }
}

/** Whether I have a draft whose subject is this one, or goes on from it after a dot. */
export function hasDraft(subject: string): boolean {
  return storedNames().some((name) => `${name}.`.startsWith(`draft.${me.value?.id}.${subject}.`))
}

export function forgetPerson(id: number): void {
  for (const name of storedNames()) if (ownerOf(name) === id) writeStored(name, undefined)
}

/** False unless the server says so. */
export function isAccountDeleted(id: number): Promise<boolean> {
  return dataOf(api.GET('/user/{id}', { params: { path: { id } } })).then(
    () => false,
    (error: unknown) => isRefusal(error, 'not_found'),
  )
}

/** An account may be deleted on another device, which this one notices only as a login that has ended. */
export async function forgetDeletedPeople(): Promise<void> {
  // Earlier versions kept one list for everybody.
  writeStored('searches', undefined)
  for (const id of new Set(storedNames().map(ownerOf))) {
    if (id && id !== me.value?.id && (await isAccountDeleted(id))) forgetPerson(id)
  }
}
