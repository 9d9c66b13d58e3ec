import gcoord from 'gcoord'
import * as leaflet from 'leaflet'
import type { Shop } from '@/shared/api/types'
import { formatDistance } from '@/shared/format'
import { site } from '@/shared/site'
import type { Place } from './position'

const systems = { gcj02: gcoord.GCJ02, wgs84: gcoord.WGS84, bd09: gcoord.BD09 }
const ringRadii = [500, 1000, 2000, 3000, 5000]
const metresPerDegree = 111_195

/** The systems differ by hundreds of metres in China, so each point is moved to the tiles' own. */
export function onMap({ x, y, coordinates }: Place): leaflet.LatLng {
  const [longitude, latitude] = gcoord.transform([x, y], systems[coordinates], systems[site().tileCoordinates])
  return leaflet.latLng(latitude, longitude)
}

export function shopMarker(shop: Shop, iconAddress: string): leaflet.Marker {
  // Built from elements, because Leaflet would read a string as HTML.
  const pin = document.createElement('div')
  pin.append(
    Object.assign(document.createElement('img'), { src: iconAddress, alt: '' }),
    Object.assign(document.createElement('span'), { textContent: shop.name }),
  )
  return leaflet.marker(onMap({ x: shop.x, y: shop.y, coordinates: 'gcj02' }), {
    icon: leaflet.divIcon({ html: pin, className: 'shop-pin', iconSize: [36, 36] }),
    riseOnHover: true,
  })
}

function overlap(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
}

/** Marks as `crowded` each name that would cover a pin, or the name of a shop earlier in the list. */
export function markCrowdedNames(map: HTMLElement): void {
  const taken = [...map.querySelectorAll('.shop-pin img')].map((pin) => pin.getBoundingClientRect())
  const names = [...map.querySelectorAll('.shop-pin span')].map((name) => ({ name, box: name.getBoundingClientRect() }))
  for (const { name, box } of names) {
    const isCrowded = taken.some((other) => overlap(box, other))
    name.classList.toggle('crowded', isCrowded)
    if (!isCrowded) taken.push(box)
  }
}

export function originMarker(centre: leaflet.LatLng): leaflet.Marker {
  const icon = leaflet.divIcon({ className: 'origin-dot', iconSize: [16, 16] })
  return leaflet.marker(centre, { icon, interactive: false, keyboard: false, zIndexOffset: 500 })
}

/** Gives a map without tiles a sense of distance. */
export function distanceRings(centre: leaflet.LatLng): leaflet.Layer[] {
  return ringRadii.flatMap((radius) => [
    leaflet.circle(centre, { radius, color: '#8fb0a0', weight: 1, dashArray: '4 5', fillOpacity: 0.05, interactive: false }),
    leaflet.marker([centre.lat + radius / metresPerDegree, centre.lng], {
      icon: leaflet.divIcon({ html: formatDistance(radius), className: 'ring-label', iconSize: [60, 16] }),
      interactive: false,
      keyboard: false,
      zIndexOffset: -1000,
    }),
  ])
}
