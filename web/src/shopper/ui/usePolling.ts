import { onActivated, onDeactivated, onScopeDispose } from 'vue'

/** Repeats `refresh` for as long as someone can see the calling component. */
export function usePolling(refresh: () => unknown, everyMs: number): void {
  let isShown = true
  const timer = setInterval(() => {
    if (isShown && !document.hidden) refresh()
  }, everyMs)
  onDeactivated(() => (isShown = false))
  onActivated(() => {
    if (!isShown) refresh()
    isShown = true
  })
  onScopeDispose(() => clearInterval(timer))
}
