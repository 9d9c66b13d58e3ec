import { ref } from 'vue'

const wideScreen = matchMedia('(min-width: 900px)')

/** Whether the styles for desktops apply. */
export const isWide = ref(wideScreen.matches)

// A media query has no events of its own before iOS 14.
window.addEventListener('resize', () => (isWide.value = wideScreen.matches))
