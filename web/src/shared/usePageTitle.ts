import { onActivated, watchEffect } from 'vue'
import { siteName } from './site'

export function usePageTitle(title: () => string | undefined): void {
  const show = (): void => {
    document.title = [title(), siteName.value].filter(Boolean).join(' · ')
  }
  watchEffect(show)
  onActivated(show)
}
