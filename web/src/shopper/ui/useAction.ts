import { shallowReactive } from 'vue'
import { useRouter } from 'vue-router'
import { messageOf } from '@/shared/api/client'
import { isLoggedIn } from '@/shared/session'
import { notify } from './notify'
import { fulfilIfKept, keepWish, type Wish } from './wishes'

export interface Action<Arguments extends unknown[]> {
  busy: boolean
  /** Why the last run failed. */
  problem: string | undefined
  run: (...args: Arguments) => Promise<void>
}

/**
 * Runs a write once at a time, and tells the person when it fails. With `inline`, the caller shows `problem`
 * instead: a toast would be hidden behind a sheet, and is too brief for what must be acted on.
 */
export function useAction<Arguments extends unknown[]>(
  work: (...args: Arguments) => Promise<void>,
  { inline = false } = {},
): Action<Arguments> {
  const action = shallowReactive<Action<Arguments>>({
    busy: false,
    problem: undefined,
    async run(...args) {
      if (action.busy) return
      action.busy = true
      action.problem = undefined
      try {
        await work(...args)
      } catch (error) {
        // Work that was stopped because its screen closed has not failed.
        if (error instanceof DOMException && error.name === 'AbortError') return
        action.problem = messageOf(error)
        if (!inline) notify(action.problem)
      } finally {
        action.busy = false
      }
    },
  })
  return action
}

/** Returns a check that someone is logged in. If not, it opens the login page, which leads back here and fulfils `wish`. */
export function useLoginCheck(wish?: Wish): () => boolean {
  const router = useRouter()
  if (wish) fulfilIfKept(wish)
  return () => {
    if (!isLoggedIn.value && wish) keepWish(router, wish)
    if (!isLoggedIn.value) void router.push({ path: '/login', query: { next: router.currentRoute.value.fullPath } })
    return isLoggedIn.value
  }
}
