import { watch } from 'vue'
import { createRouter, createWebHistory, type RouteLocationNormalized, type RouteLocationRaw } from 'vue-router'
import { isLoggedIn } from './shared/session'
import { noteArrival } from './shared/sharing/arrivals'
import { pathAfterLogin } from './shopper/account/afterLogin'
import { routes } from './shopper/routes'

declare module 'vue-router' {
  interface RouteMeta {
    needsLogin?: boolean
    /** Whether a phone shows the tab bar under this screen. */
    hasTabBar?: boolean
    /** Whether the next step of paying takes this screen's place in the history. */
    isPaymentStep?: boolean
  }
}

export const router = createRouter({
  history: createWebHistory(import.meta.env.BASE_URL),
  routes,
  scrollBehavior: (to, from, saved) => saved ?? (to.path === from.path ? false : { top: 0 }),
})

function loginBefore({ fullPath }: RouteLocationNormalized): RouteLocationRaw {
  const login = { path: '/login', query: { next: fullPath } }
  // Back has already moved the history there. A new entry on top would make every further Back end at the login.
  return router.options.history.location === fullPath ? { ...login, replace: true } : login
}

/** Sends a visitor to the login page, and once logged in back to where they were. */
function detourFrom(route: RouteLocationNormalized): RouteLocationRaw | undefined {
  if (!isLoggedIn.value) return route.meta.needsLogin ? loginBefore(route) : undefined
  if (route.path !== '/login') return undefined
  return pathAfterLogin(route.query)
}

router.beforeEach(noteArrival)

let hasConsole = false

router.beforeEach(async (to) => {
  if (!hasConsole && /^\/console(\/|$)/.test(to.path)) {
    for (const route of (await import('./console')).routes) router.addRoute(route)
    hasConsole = true
    return to.fullPath
  }
  return detourFrom(to)
})

// A login may turn out to have expired while the screen's script was loading.
router.beforeResolve(detourFrom)

watch(isLoggedIn, () => {
  const detour = detourFrom(router.currentRoute.value)
  if (!detour) return
  // Replacing the login with the screen before it would leave that screen in the history twice.
  if (detour === router.options.history.state.back) router.back()
  else void router.replace(detour)
})
