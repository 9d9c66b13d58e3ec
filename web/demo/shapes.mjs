// The SVG pieces that scenes are made of.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const ICONS = JSON.parse(readFileSync(require.resolve('@iconify-json/fluent-emoji-flat/icons.json'), 'utf8')).icons
const ICON_SIZE = 32

/** An element, with its numbers rounded to keep the files small. */
export function tag(name, attributes, children = '') {
  const text = Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${typeof value === 'number' ? Number(value.toFixed(2)) : value}"`)
    .join('')
  return `<${name}${text}>${children}</${name}>`
}

export const rect = (x, y, width, height, fill, more = {}) => tag('rect', { x, y, width, height, fill, ...more })
export const circle = (cx, cy, r, fill, more = {}) => tag('circle', { cx, cy, r, fill, ...more })
export const oval = (cx, cy, rx, ry, fill, more = {}) => tag('ellipse', { cx, cy, rx, ry, fill, ...more })
export const polygon = (points, fill, more = {}) => tag('polygon', { points: points.map(Math.round).join(' '), fill, ...more })
export const outline = (stroke, width) => ({ stroke, 'stroke-width': width })
export const repeat = (count, draw) => Array.from({ length: Math.ceil(count) }, (_, i) => draw(i)).join('')
export const svg = (width, height, body) =>
  tag('svg', { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}` }, body)

/** An icon centred on a point. */
export function icon(name, x, y, size, turn = 0) {
  if (!ICONS[name]) throw new Error(`There is no icon called "${name}"`)
  const half = ICON_SIZE / 2
  const transform = `translate(${Math.round(x)} ${Math.round(y)}) rotate(${turn}) scale(${(size / ICON_SIZE).toFixed(2)}) translate(-${half} -${half})`
  return tag('g', { transform }, ICONS[name].body)
}

/** An icon that stands on `floor` and casts a shadow there. */
export function standing(name, x, floor, size) {
  return oval(x, floor - size * 0.03, size * 0.38, size * 0.05, '#2b1608', { opacity: 0.14 }) + icon(name, x, floor - size * 0.47, size)
}

/** Fills the picture with a vertical gradient. */
export function wash(width, height, top, bottom) {
  const stops = tag('stop', { 'stop-color': top }) + tag('stop', { offset: 1, 'stop-color': bottom })
  return tag('linearGradient', { id: 'wash', x2: 0, y2: 1 }, stops) + rect(0, 0, width, height, 'url(#wash)')
}

export function glow(x, y, radius, colour, opacity) {
  const id = `glow${colour.slice(1)}`
  const stops = tag('stop', { 'stop-color': colour }) + tag('stop', { offset: 1, 'stop-color': colour, 'stop-opacity': 0 })
  return tag('radialGradient', { id }, stops) + circle(x, y, radius, `url(#${id})`, { opacity })
}

export function lamp(x, drop, colour) {
  return (
    glow(x, drop + 50, 120, '#fff3c4', 0.7) +
    rect(x - 2, 0, 4, drop, colour) +
    circle(x, drop + 42, 14, '#fff6cf') +
    tag('path', { d: `M${Math.round(x - 46)} ${Math.round(drop + 42)}a46 44 0 0 1 92 0z`, fill: colour })
  )
}

/** A sagging string across the top, with `draw(x, y, i)` hung along it. */
export function garland(width, colour, draw) {
  const count = 11
  const string = tag('path', { d: `M0 20Q${width / 2} 140 ${width} 20`, fill: 'none', ...outline(colour, 3) })
  return (
    string +
    repeat(count, (i) => {
      const along = (i + 0.5) / count
      return draw(width * along, 20 + 240 * along * (1 - along), i)
    })
  )
}

export function cloud(x, y, size) {
  return rect(x - size, y, size * 2, size * 0.6, '#fff', { rx: size * 0.3 }) + circle(x - size * 0.3, y + 4, size * 0.42, '#fff') + circle(x + size * 0.25, y, size * 0.52, '#fff')
}

/** Numbers in [0, 1) that depend only on `text`, so that every build draws the same pictures. */
export function randomFrom(text) {
  let state = [...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 7)
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return state / 2 ** 32
  }
}
