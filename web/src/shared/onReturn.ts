import { onActivated, onDeactivated, onScopeDispose } from 'vue'

/**
 * Calls `refresh` whenever the person comes back to the calling component: from another app or tab, from a locked
 * phone, from being offline, or by Back to a remembered screen. As in `onReturn(shop.refresh)`.
 * Not for the data under a form, which must stay as it was opened.
 */
export function onReturn(refresh: () => unknown): void {
  let isShown = true

  function refreshIfSeen(): void {
    if (isShown && !document.hidden) refresh()
  }

  document.addEventListener('visibilitychange', refreshIfSeen)
  window.addEventListener('online', refreshIfSeen)
  onDeactivated(() => (isShown = false))
  onActivated(() => {
    if (!isShown) refresh()
    isShown = true
  })
  onScopeDispose(() => {
    document.removeEventListener('visibilitychange', refreshIfSeen)
    window.removeEventListener('online', refreshIfSeen)
  })
}
