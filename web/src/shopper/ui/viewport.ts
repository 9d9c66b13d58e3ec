import { ref } from 'vue'

const wideScreen = matchMedia('(min-width: 900px)')

/** Whether the styles for desktops apply. */
export const isWide = ref(wideScreen.matches)

wideScreen.addEventListener('change', ({ matches }) => (isWide.value = matches))
