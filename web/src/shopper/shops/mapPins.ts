// The shops' pins. Those that would cover each other are drawn as one, with their number.
import * as leaflet from 'leaflet'
import Supercluster from 'supercluster'
import { onMap } from './mapLayers'
import type { MappedShop } from './shopsInView'
import { t } from './texts'

export const maxZoom = 18
const pinPx = 36

export type PictureOf = (shop: MappedShop) => string

interface Group {
  place: leaflet.LatLng
  shops: MappedShop[]
  /** The zoom at which it falls apart. Shops in one building never do. */
  splitsAt?: number
}

function groupsAt(zoom: number, shops: MappedShop[]): Group[] {
  const index = new Supercluster<{ shop: MappedShop }>({ radius: pinPx + 4, extent: 256, maxZoom })
  index.load(
    shops.map((shop) => {
      const { lng, lat } = onMap(shop)
      return { type: 'Feature', properties: { shop }, geometry: { type: 'Point', coordinates: [lng, lat] } }
    }),
  )
  return index.getClusters([-180, -90, 180, 90], Math.floor(zoom)).map(({ geometry, properties }) => {
    const place = leaflet.GeoJSON.coordsToLatLng(geometry.coordinates as [number, number])
    if (!('cluster_id' in properties)) return { place, shops: [properties.shop] }
    const splitsAt = index.getClusterExpansionZoom(properties.cluster_id)
    const members = index.getLeaves(properties.cluster_id, Infinity).map((leaf) => leaf.properties.shop)
    return { place, shops: members, splitsAt: splitsAt <= maxZoom ? splitsAt : undefined }
  })
}

// Built from elements, because Leaflet would read a string as HTML.
function iconOf({ shops }: Group, pictureOf: PictureOf): leaflet.DivIcon {
  const pin = document.createElement('div')
  if (shops.length > 1) {
    const count = Object.assign(document.createElement('b'), { textContent: String(shops.length) })
    count.setAttribute('role', 'img')
    count.setAttribute('aria-label', t('shopsHere', { n: shops.length }))
    pin.append(count)
  } else if (shops[0]) {
    pin.append(
      Object.assign(document.createElement('img'), { src: pictureOf(shops[0]), alt: '' }),
      Object.assign(document.createElement('span'), { textContent: shops[0].name }),
    )
  }
  return leaflet.divIcon({ html: pin, className: 'shop-pin', iconSize: [pinPx, pinPx] })
}

function overlap(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
}

/** Marks as `crowded` each name that would cover a pin, or an earlier name. */
function markCrowdedNames(map: HTMLElement): void {
  const taken = [...map.querySelectorAll('.shop-pin')].map((pin) => pin.getBoundingClientRect())
  const names = [...map.querySelectorAll('.shop-pin span')].map((name) => ({ name, box: name.getBoundingClientRect() }))
  for (const { name, box } of names) {
    const isCrowded = taken.some((other) => overlap(box, other))
    name.classList.toggle('crowded', isCrowded)
    if (!isCrowded) taken.push(box)
  }
}

export type DrawPins = (shops: MappedShop[], pictureOf: PictureOf) => void

/** A tap on a group zooms in on it. One on a shop, or on a group that cannot fall apart, calls `onChoose`. */
export function addPins(map: leaflet.Map, onChoose: (shops: MappedShop[]) => void): DrawPins {
  let drawn = new Map<string, leaflet.Marker>()

  function markerOf(group: Group, pictureOf: PictureOf): leaflet.Marker {
    const open = (): unknown => (group.splitsAt ? map.setView(group.place, group.splitsAt) : onChoose(group.shops))
    return leaflet.marker(group.place, { icon: iconOf(group, pictureOf), riseOnHover: true }).on('click keypress', open).addTo(map)
  }

  return (shops, pictureOf) => {
    // A pin that stays is not drawn again, so it keeps the focus and does not blink.
    const wanted = new Map<string, leaflet.Marker>()
    for (const group of groupsAt(map.getZoom(), shops)) {
      const key = group.shops.map(({ id }) => id).sort().join()
      wanted.set(key, drawn.get(key) ?? markerOf(group, pictureOf))
    }
    for (const [key, marker] of drawn) if (!wanted.has(key)) marker.remove()
    drawn = wanted
    markCrowdedNames(map.getContainer())
  }
}
