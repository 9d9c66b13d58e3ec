import { onActivated, onDeactivated, onScopeDispose } from 'vue'
import { onReturn } from '@/shared/onReturn'

/** Repeats `refresh` for as long as someone can see the calling component, and at once when they come back to it. */
export function usePolling(refresh: () => unknown, everyMs: number): void {
  let isShown = true
  const timer = setInterval(() => {
    if (isShown && !document.hidden) refresh()
  }, everyMs)
  onReturn(refresh)
  onDeactivated(() => (isShown = false))
  onActivated(() => (isShown = true))
  onScopeDispose(() => clearInterval(timer))
}
