import { computed, shallowRef, watch } from 'vue'
import { api, ApiError, dataOf, fetchWithin, send } from './api/client'
import { token } from './api/token'
import type { Account, BodyAt, Person, Role, Workplace } from './api/types'

/** Short, since the person may be about to hand the device over. */
const logOutTimeoutMs = 5000

export const me = shallowRef<Person>()
export const account = shallowRef<Account>()
export const workplaces = shallowRef<Workplace[]>([])
export const isLoggedIn = computed<boolean>(() => token.value !== undefined)
export const isAdmin = computed<boolean>(() => account.value?.isAdmin ?? false)
export const ownShops = computed<Workplace[]>(() => workplaces.value.filter(({ role }) => role === 'owner'))
/** Whether they work for the site itself, as an admin or in a narrower role. */
export const isSiteStaff = computed<boolean>(() => isAdmin.value || Boolean(account.value?.roles.length))
export const mayManage = computed<boolean>(() => isSiteStaff.value || ownShops.value.length > 0)
export const mayRedeem = computed<boolean>(() => isAdmin.value || workplaces.value.length > 0)

watch(
  token,
  () => {
    me.value = undefined
    account.value = undefined
    workplaces.value = []
  },
  { flush: 'sync' },
)

/** A role at the site, or owning any shop. */
export type Capacity = Role | 'owner'

/** Whether they have one of these capacities. An admin has them all. */
export function actsAs(...capacities: Capacity[]): boolean {
  return isAdmin.value || capacities.some((one) => (one === 'owner' ? ownShops.value.length > 0 : account.value?.roles.includes(one)))
}

export function worksAt(shopId: number): boolean {
  return workplaces.value.some((place) => place.shopId === shopId)
}

/** People are hired and approved while the app is open, so a screen that depends on it asks again. */
export async function refreshWorkplaces(): Promise<void> {
  if (isLoggedIn.value) workplaces.value = await dataOf(api.GET('/merchant/shops'))
}

/** As `refreshWorkplaces`, and also their roles at the site. */
export async function refreshRights(): Promise<void> {
  if (!isLoggedIn.value) return
  const asker = token.value
  const [own] = await Promise.all([dataOf(api.GET('/user/account')), refreshWorkplaces()])
  if (token.value === asker) account.value = own
}

/** Reads who is logged in. An expired token just leaves nobody logged in. */
export async function refreshSession(): Promise<void> {
  if (!isLoggedIn.value) return
  try {
    const [person, own] = await Promise.all([
      dataOf(api.GET('/user/me')),
      dataOf(api.GET('/user/account')),
      refreshWorkplaces(),
    ])
    me.value = person
    account.value = own
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error
  }
}

export async function logIn(body: BodyAt<'/user/login', 'post'>): Promise<void> {
  token.value = await dataOf(api.POST('/user/login', { body }))
}

/** The token leaves this device whatever the server says. Rejects only if other devices may still be logged in. */
export async function logOut(devices: 'this' | 'all' = 'this'): Promise<void> {
  try {
    await send(api.POST(devices === 'all' ? '/user/logout/all' : '/user/logout', { fetch: fetchWithin(logOutTimeoutMs) }))
  } catch (error) {
    if (devices === 'all') throw error
  } finally {
    token.value = undefined
  }
}
