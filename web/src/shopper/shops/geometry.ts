// Shops are stored in GCJ-02, which lies hundreds of metres from a phone's own coordinates in China.
import gcoord from 'gcoord'
import type { Place } from './position'

/** In GCJ-02, as a shop has it. */
export interface Point {
  x: number
  y: number
}

export interface Area {
  west: number
  south: number
  east: number
  north: number
}

const systems = { gcj02: gcoord.GCJ02, wgs84: gcoord.WGS84, bd09: gcoord.BD09 }
// The server's figure, so that a shop is equally far on every screen.
const earthRadiusMetres = 6_372_797.56
const radiansPerDegree = Math.PI / 180

export const metresPerDegree = earthRadiusMetres * radiansPerDegree

export function convert({ x, y, coordinates }: Place, to: Place['coordinates'] = 'gcj02'): Point {
  const [longitude, latitude] = gcoord.transform([x, y], systems[coordinates], systems[to])
  return { x: longitude, y: latitude }
}

export function metresBetween(from: Point, to: Point): number {
  const haversine = (degrees: number): number => Math.sin((degrees * radiansPerDegree) / 2) ** 2
  const narrowing = Math.cos(from.y * radiansPerDegree) * Math.cos(to.y * radiansPerDegree)
  return 2 * earthRadiusMetres * Math.asin(Math.sqrt(haversine(to.y - from.y) + narrowing * haversine(to.x - from.x)))
}

export function squareAround({ x, y }: Point, radiusMetres: number): Area {
  const halfHeight = radiusMetres / metresPerDegree
  const halfWidth = halfHeight / Math.cos(y * radiansPerDegree)
  return { west: x - halfWidth, south: y - halfHeight, east: x + halfWidth, north: y + halfHeight }
}

/** Undefined if they do not meet. */
export function overlapOf(a: Area, b: Area): Area | undefined {
  const [west, south] = [Math.max(a.west, b.west), Math.max(a.south, b.south)]
  const [east, north] = [Math.min(a.east, b.east), Math.min(a.north, b.north)]
  return west < east && south < north ? { west, south, east, north } : undefined
}
