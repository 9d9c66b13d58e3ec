import { onActivated, onDeactivated, ref, watchEffect } from 'vue'
import { siteName } from './site'

export function usePageTitle(title: () => string | undefined): void {
  const isShown = ref(true)
  onActivated(() => (isShown.value = true))
  onDeactivated(() => (isShown.value = false))
  watchEffect(() => {
    if (isShown.value) document.title = [title(), siteName.value].filter(Boolean).join(' · ')
  })
}
