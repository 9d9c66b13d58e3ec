import type { Router } from 'vue-router'

let generation = 0

/** Names the current history entry, so that going back finds a list as it was left and a new visit loads afresh. */
export function screenKey(path: string): string {
  const state = history.state as { visit?: number } | null
  const visit = state?.visit ?? Math.random()
  if (state?.visit === undefined) history.replaceState({ ...state, visit }, '')
  return `${generation} ${visit} ${path}`
}

/** Call after a change that the remembered lists would not show. */
export function forgetScreens(): void {
  generation += 1
}

/** Someone who came by a shared link has nowhere in the app to go back to. */
export function goBack(router: Router, fallback = '/'): void {
  if (router.options.history.state.back) router.back()
  else void router.replace(fallback)
}

/** Leaves a screen that has done its job, so that Back finds neither it nor `address` twice. */
export function leaveFor(router: Router, address: string): void {
  if (router.options.history.state.back === address) router.back()
  else void router.replace(address)
}
