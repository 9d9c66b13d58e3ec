// What a guest asked for before being sent to log in. Logging in rebuilds every screen, so a name has to carry it over.
import { onMounted, watch } from 'vue'
import { type Router, useRoute } from 'vue-router'
import { isLoggedIn } from '@/shared/session'

export interface Wish {
  /** Tells the control from all others on its screen, as in `cart.12`. */
  name: string
  fulfil: () => unknown
}

interface Waiting {
  name: string
  /** The path of the screen on which it was asked for. */
  home: string
}

// The tab keeps it, since a phone may reload the login page while the person fetches their code.
const storageName = 'linli.wish'
let waiting = readWaiting()

function readWaiting(): Waiting | null {
  try {
    return JSON.parse(sessionStorage.getItem(storageName) ?? 'null') as Waiting | null
  } catch {
    return null
  }
}

function setWaiting(wish: Waiting | null): void {
  waiting = wish
  try {
    sessionStorage.setItem(storageName, JSON.stringify(wish))
  } catch {
    // With storage blocked, a wish lasts until a reload.
  }
}

export function keepWish(router: Router, { name }: Wish): void {
  setWaiting({ name, home: router.currentRoute.value.path })
}

/** Only a login that leads straight back counts, so that a wish that was given up does not come true later. */
export function useWishExpiry(): void {
  const route = useRoute()
  watch(
    () => route.path,
    (path) => {
      if (waiting && path !== '/login' && !(path === waiting.home && isLoggedIn.value)) setWaiting(null)
    },
    { immediate: true },
  )
}

export function fulfilIfKept({ name, fulfil }: Wish): void {
  onMounted(() => {
    if (waiting?.name !== name || !isLoggedIn.value) return
    setWaiting(null)
    fulfil()
  })
}
