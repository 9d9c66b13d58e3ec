import * as leaflet from 'leaflet'
import { formatDistance } from '@/shared/format'
import { site } from '@/shared/site'
import { type Area, convert, metresPerDegree, type Point } from './geometry'

const ringRadii = [500, 1000, 2000, 3000, 5000]

/** Moves a point to the tiles' own coordinates. */
export function onMap(point: Point): leaflet.LatLng {
  const { x, y } = convert({ ...point, coordinates: 'gcj02' }, site().tileCoordinates)
  return leaflet.latLng(y, x)
}

export function areaShownBy(map: leaflet.Map): Area {
  const offMap = ({ lng, lat }: leaflet.LatLng): Point => convert({ x: lng, y: lat, coordinates: site().tileCoordinates })
  const [low, high] = [offMap(map.getBounds().getSouthWest()), offMap(map.getBounds().getNorthEast())]
  return { west: low.x, south: low.y, east: high.x, north: high.y }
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
