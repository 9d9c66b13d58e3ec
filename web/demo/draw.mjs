// Draws the demo's pictures: node demo/draw.mjs OUT_DIR
//
// A picture's name in neighbourhood.json is its recipe: SCENE-PALETTE-SHAPE_ICON_ICON.svg, such as
// table-3-wide_steaming-bowl_dumpling.svg.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { SCENES } from './scenes.mjs'
import { icon, randomFrom, rect, svg } from './shapes.mjs'

const SHAPES = { wide: [800, 600], square: [680, 680], portrait: [640, 800], tall: [600, 800] }

const PALETTES = [
  ['#fff4e8', '#ffdfc0', '#ffbd8a', '#f2793a', '#8c3d1c'],
  ['#fff1f3', '#ffd6de', '#ffadc0', '#ee5f86', '#8a2a52'],
  ['#eefaf3', '#cdeedb', '#98d9b8', '#35a67c', '#1c5a4b'],
  ['#fffae6', '#ffedb3', '#ffd470', '#e9a020', '#7d4c17'],
  ['#eef6ff', '#d0e5fc', '#a0c8f5', '#4a8ce0', '#243f80'],
  ['#fff2ee', '#ffd5c9', '#fba895', '#e2543f', '#7f2628'],
  ['#f7f2ff', '#e4d8fb', '#c5aff2', '#8d66dc', '#4a2d8a'],
  ['#ecfafa', '#c8eeee', '#8fd8dc', '#26a2b0', '#17526a'],
].map(([pale, soft, mid, strong, deep]) => ({ pale, soft, mid, strong, deep }))

// File name: icon and palette. The names are those of the icons that the shop types are installed with.
const TYPES = {
  ms: ['steaming-bowl', 0],
  KTV: ['microphone', 6],
  lrmf: ['woman-getting-haircut', 1],
  mjmj: ['nail-polish', 5],
  amzl: ['footprints', 3],
  spa: ['lotus', 2],
  qzyl: ['carousel-horse', 4],
  jiuba: ['tropical-drink', 7],
  hpg: ['party-popper', 1],
  jsyd: ['person-lifting-weights', 4],
  default: ['shopping-bags', 0],
}

function draw(name) {
  const [recipe, ...icons] = name.split('_')
  const [scene, palette, shape] = recipe.split('-')
  if (!SCENES[scene] || !PALETTES[palette] || !SHAPES[shape]) throw new Error(`"${name}" is not a recipe for a picture`)
  const [w, h] = SHAPES[shape]
  return svg(w, h, SCENES[scene]({ w, h, colours: PALETTES[palette], icons, random: randomFrom(name) }).join(''))
}

const out = process.argv[2]
if (!out) {
  process.stderr.write('Usage: node demo/draw.mjs OUT_DIR\n')
  process.exit(2)
}

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8')
const data = read('../../src/tools/demo/neighbourhood.json')
const names = new Set([...data.matchAll(/\/app\/demo\/([\w-]+)\.svg/g)].map((match) => match[1]))

mkdirSync(join(out, 'types'), { recursive: true })
for (const name of names) writeFileSync(join(out, `${name}.svg`), draw(name))
for (const [file, [name, palette]] of Object.entries(TYPES)) {
  writeFileSync(join(out, 'types', `${file}.svg`), svg(96, 96, rect(0, 0, 96, 96, PALETTES[palette].soft, { rx: 32 }) + icon(name, 48, 48, 64)))
}
writeFileSync(join(out, 'LICENSE.txt'), read('./icons-licence.txt'))
