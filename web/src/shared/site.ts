import { computed, shallowRef } from 'vue'
import { api, dataOf } from './api/client'
import type { Site } from './api/types'
import { common } from './texts'

const loaded = shallowRef<Site>()

export async function loadSite(): Promise<void> {
  loaded.value = await dataOf(api.GET('/site'))
}

/** The site's settings. No screen is shown before they have loaded. */
export function site(): Site {
  if (!loaded.value) throw new Error('The site settings have not loaded')
  return loaded.value
}

export const siteName = computed<string>(() => loaded.value?.name || common('siteName'))
export const siteLogo = computed<string>(() => loaded.value?.logo || `${import.meta.env.BASE_URL}logo.svg`)
