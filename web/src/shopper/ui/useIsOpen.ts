import { onScopeDispose } from 'vue'

/** Tells whether this screen or sheet is still open. A slow write must not take the person from where they went meanwhile. */
export function useIsOpen(): () => boolean {
  let isOpen = true
  onScopeDispose(() => (isOpen = false))
  return () => isOpen
}
