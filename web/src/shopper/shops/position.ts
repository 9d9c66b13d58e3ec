// Where the person is, if their browser has said so.
import { ref, shallowRef } from 'vue'
import type { Site } from '@/shared/api/types'
import { site } from '@/shared/site'

export interface Place {
  x: number
  y: number
  coordinates: Site['tileCoordinates']
}

export const devicePlace = shallowRef<Place>()

export const positionStatus = ref<'locating' | 'found' | 'refused'>()

export function siteCentre(): Place {
  return { x: site().x, y: site().y, coordinates: 'gcj02' }
}

export function locate(): void {
  positionStatus.value = 'locating'
  navigator.geolocation.getCurrentPosition(
    ({ coords }) => {
      devicePlace.value = { x: coords.longitude, y: coords.latitude, coordinates: 'wgs84' }
      positionStatus.value = 'found'
    },
    (error) => {
      // A weak signal leaves the last position, which is still better than the centre.
      if (error.code === error.PERMISSION_DENIED) devicePlace.value = undefined
      positionStatus.value = devicePlace.value ? 'found' : 'refused'
    },
    { timeout: 10_000, maximumAge: 60_000 },
  )
}

/** Finds the position only if that needs no question. Safari before 16 cannot tell. */
export async function locateIfAllowed(): Promise<void> {
  // eslint-disable-next-line compat/compat -- Used only where it exists.
  const permission = await navigator.permissions?.query({ name: 'geolocation' }).catch(() => undefined)
  if (permission?.state === 'granted' && !positionStatus.value) locate()
}
