// What a guest asked for before being sent to log in. Logging in rebuilds every screen, so a name has to carry it over.
import { onMounted } from 'vue'
import type { Router } from 'vue-router'
import { isLoggedIn } from '@/shared/session'

export interface Wish {
  /** Tells the control from all others on its screen, as in `cart.12`. */
  name: string
  fulfil: () => unknown
}

let waiting: string | undefined

/** Only a login that leads straight back counts, so that a wish that was given up does not come true later. */
export function keepWish(router: Router, { name }: Wish): void {
  const home = router.currentRoute.value.path
  waiting = name
  const stop = router.afterEach(({ path }) => {
    if (path === '/login' || (path === home && isLoggedIn.value)) return
    waiting = undefined
    stop()
  })
}

export function fulfilIfKept({ name, fulfil }: Wish): void {
  onMounted(() => {
    if (waiting !== name || !isLoggedIn.value) return
    waiting = undefined
    fulfil()
  })
}
