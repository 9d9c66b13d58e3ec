import { watch } from 'vue'
import { createRouter, createWebHistory, type RouteLocationNormalized, type RouteLocationRaw } from 'vue-router'
import { isLoggedIn } from './shared/session'
import { routes } from './shopper/routes'

declare module 'vue-router' {
  interface RouteMeta {
    needsLogin?: boolean
    /** Whether a phone shows the tab bar under this screen. */
    hasTabBar?: boolean
  }
}

export const router = createRouter({
  history: createWebHistory(import.meta.env.BASE_URL),
  routes,
  scrollBehavior: (to, from, saved) => saved ?? (to.path === from.path ? false : { top: 0 }),
})

function loginFor(route: RouteLocationNormalized): RouteLocationRaw | undefined {
  return route.meta.needsLogin && !isLoggedIn.value ? { path: '/login', query: { next: route.fullPath } } : undefined
}

let hasConsole = false

router.beforeEach(async (to) => {
  if (!hasConsole && /^\/console(\/|$)/.test(to.path)) {
    for (const route of (await import('./console')).routes) router.addRoute(route)
    hasConsole = true
    return to.fullPath
  }
  return loginFor(to)
})

// A login can also end while its screen is open.
watch(isLoggedIn, () => {
  const login = loginFor(router.currentRoute.value)
  if (login) void router.replace(login)
})
