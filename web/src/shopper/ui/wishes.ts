// What a guest asked for before being sent to log in. Logging in rebuilds every screen, so a name has to carry it over.
import { onMounted, watch } from 'vue'
import { type Router, useRoute } from 'vue-router'
import { isLoggedIn } from '@/shared/session'
import { readInTab, writeInTab } from '@/shared/storage'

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
const storageName = 'wish'
let waiting = readInTab<Waiting>(storageName)

function setWaiting(wish: Waiting | undefined): void {
  waiting = wish
  writeInTab(storageName, wish)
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
      if (waiting && !path.startsWith('/login') && !(path === waiting.home && isLoggedIn.value)) setWaiting(undefined)
    },
    { immediate: true },
  )
}

export function fulfilIfKept({ name, fulfil }: Wish): void {
  onMounted(() => {
    if (waiting?.name !== name || !isLoggedIn.value) return
    setWaiting(undefined)
    fulfil()
  })
}
