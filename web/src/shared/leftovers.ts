// What a device keeps for one person: their draft, and their requests that await an answer. It outlasts a logout,
// but not their account.
import { api, dataOf, isRefusal } from './api/client'
import { me } from './session'
import { storedNames, writeStored } from './storage'

function ownerOf(name: string): number | undefined {
  return Number(/^(?:draft|pending)\.(\d+)/.exec(name)?.[1]) || undefined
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
  for (const id of new Set(storedNames().map(ownerOf))) {
    if (id && id !== me.value?.id && (await isAccountDeleted(id))) forgetPerson(id)
  }
}
