// Where distances are measured from: the browser's position if it gives one, or else the site's default point.
import { computed, ref, shallowRef } from 'vue'
import type { Site } from '@/shared/api/types'
import { site } from '@/shared/site'

export interface Place {
  x: number
  y: number
  coordinates: Site['tileCoordinates']
}

export const devicePlace = shallowRef<Place>()

export const positionStatus = ref<'locating' | 'found' | 'refused' | 'faraway'>()

export const origin = computed<Place>(() => devicePlace.value ?? { x: site().x, y: site().y, coordinates: 'gcj02' })

export function fallBackToCentre(reason: 'refused' | 'faraway'): void {
  devicePlace.value = undefined
  positionStatus.value = reason
}

export function locate(): void {
  positionStatus.value = 'locating'
  navigator.geolocation.getCurrentPosition(
    ({ coords }) => {
      devicePlace.value = { x: coords.longitude, y: coords.latitude, coordinates: 'wgs84' }
      positionStatus.value = 'found'
    },
    () => fallBackToCentre('refused'),
    { timeout: 10_000, maximumAge: 60_000 },
  )
}
