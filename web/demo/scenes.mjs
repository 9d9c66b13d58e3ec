// Each scene takes { w, h, colours, icons, random } and returns the inside of an SVG. Lists crop pictures to a
// square, so what matters stays near the middle.
import { circle, cloud, garland, glow, icon, lamp, outline, oval, polygon, rect, repeat, standing, tag, wash } from './shapes.mjs'

const BRIGHT = ['#ff7a70', '#ffc94d', '#5fd0b0', '#6cb6ff', '#c79bff']

/** The first icon large and in front, the others to its sides. */
function stillLife({ w, h, icons }, floor) {
  const unit = Math.min(w, h)
  const [main, left, right] = icons
  if (!right) return standing(left, w / 2 + unit * 0.26, floor - 24, unit * 0.32) + standing(main, w / 2 - unit * 0.12, floor, unit * 0.54)
  const reach = Math.min(w * 0.34, unit * 0.4)
  return standing(left, w / 2 - reach, floor - 34, unit * 0.27) + standing(right, w / 2 + reach, floor - 30, unit * 0.27) + standing(main, w / 2, floor + 10, unit * 0.52)
}

function specks({ w, h, random }, count, colour) {
  return repeat(count, (i) => circle(random() * w, random() * h * 0.7, 2 + random() * 5, colour ?? BRIGHT[i % BRIGHT.length], { opacity: 0.3 + random() * 0.5 }))
}

function arch(x, top, width, height, fill, more) {
  const radius = Math.round(width / 2)
  return tag('path', { d: `M${Math.round(x - radius)} ${Math.round(top + height)}V${Math.round(top + radius)}a${radius} ${radius} 0 0 1 ${radius * 2} 0V${Math.round(top + height)}z`, fill, ...more })
}

function table(picture) {
  const { w, h, colours, random } = picture
  const edge = h * 0.62
  const wall =
    random() < 0.5
      ? circle(w / 2, edge - 130, 205, colours.pale, outline('#fff', 12)) + lamp(w * 0.12, h * 0.13, colours.deep) + lamp(w * 0.88, h * 0.07, colours.deep)
      : repeat(w / 64, (i) => rect(i * 64, 0, 32, edge, '#fff', { opacity: 0.22 })) + glow(w / 2, edge - 80, 300, '#ffffff', 0.8) + garland(w, colours.deep, (x, y, i) => polygon([x - 22, y, x + 22, y, x, y + 46], i % 2 ? '#fff' : colours.strong))
  return [
    wash(w, h, colours.soft, colours.mid),
    wall,
    rect(0, edge, w, h - edge, '#e2b27f'),
    repeat(4, (i) => rect(0, edge + (i * (h - edge)) / 4, w, i ? 3 : 10, '#c9935d', { opacity: 0.6 })),
    polygon([w * 0.24, edge, w * 0.76, edge, w * 0.88, h, w * 0.12, h], '#fffaf1'),
    polygon([w * 0.17, h * 0.93, w * 0.83, h * 0.93, w * 0.836, h * 0.945, w * 0.164, h * 0.945], colours.strong, { opacity: 0.6 }),
    stillLife(picture, h * 0.8),
  ]
}

function cloth({ w, h, colours, icons, random }) {
  const unit = Math.min(w, h)
  const side = random() < 0.5 ? 1 : -1
  const dish = (name, x, y, radius, turn) =>
    circle(x + 6, y + 10, radius, colours.deep, { opacity: 0.18 }) + circle(x, y, radius, '#fffdf9') + circle(x, y, radius * 0.86, colours.pale, outline(colours.mid, 3)) + icon(name, x, y, radius * 1.3, turn)
  const checks = repeat(16, (i) => rect(i * 96 - 300, -300, 48, 1500, colours.mid, { opacity: 0.5 }) + rect(-300, i * 96 - 300, 1500, 48, colours.mid, { opacity: 0.5 }))
  return [
    rect(0, 0, w, h, colours.pale),
    tag('g', { transform: `rotate(${side * 12} ${w / 2} ${h / 2})` }, checks),
    icon('herb', w / 2 + side * w * 0.4, h * 0.87, 130, side * 30),
    icon('blossom', w / 2 - side * w * 0.38, h * 0.13, 70, 15),
    icons.slice(1).map((name, i) => dish(name, w / 2 + (i ? -side : side) * w * 0.32, h * (i ? 0.8 : 0.2), unit * 0.165, i ? -10 : 10)).join(''),
    dish(icons[0], w / 2, h / 2, unit * 0.31, 0),
  ]
}

function front({ w, h, colours, icons }) {
  const [x, ground, width] = [w / 2 - 240, h / 2 + 235, 480]
  const top = ground - 400
  const stripe = (i) => rect(x - 20 + i * 52, top + 110, 52, 84, i % 2 ? '#fff' : colours.strong, { rx: 24 }) + rect(x - 20 + i * 52, top + 110, 52, 40, i % 2 ? '#fff' : colours.strong)
  return [
    wash(w, h, '#bfe3fa', colours.pale),
    cloud(w * 0.14, h * 0.1, 56) + cloud(w * 0.86, h * 0.15, 44),
    repeat(w / 110, (i) => rect(i * 110 - 20, ground - 210 - (i % 3) * 55, 100, 400, colours.mid, { opacity: 0.4, rx: 8 })),
    rect(x, top, width, 400, colours.soft) + rect(x - 14, top - 14, width + 28, 26, colours.deep, { rx: 8 }),
    rect(x + 28, top + 170, 270, 180, '#fff8df', { rx: 8, ...outline(colours.deep, 8) }),
    icons.slice(1).map((name, i) => standing(name, x + 100 + i * 126, top + 342, 116)).join(''),
    rect(x + 330, top + 170, 120, 230, colours.deep, { rx: 6 }) + rect(x + 346, top + 205, 88, 100, '#ffeeb8', { rx: 6 }) + circle(x + 350, top + 328, 7, '#ffd66b'),
    repeat(10, stripe),
    circle(w / 2, top + 22, 80, '#fff', outline(colours.deep, 8)) + icon(icons[0], w / 2, top + 22, 112),
    rect(0, ground, w, h - ground, '#ded5cb') + rect(0, ground, w, 10, '#c5b9ac'),
    standing('potted-plant', x - 10, ground + 18, 110) + standing('bicycle', x + width + 30, ground + 34, 130),
  ]
}

function room(picture) {
  const { w, h, colours, random } = picture
  const floor = h * 0.68
  const [windowX, shelfX] = random() < 0.5 ? [w * 0.24, w * 0.8] : [w * 0.76, w * 0.2]
  return [
    wash(w, h, colours.pale, colours.soft),
    rect(0, floor - 90, w, 90, colours.mid, { opacity: 0.6 }),
    arch(windowX, h * 0.08, 190, 240, '#c9e9fb', outline('#fff', 14)) + cloud(windowX + 20, h * 0.08 + 80, 36),
    rect(windowX - 4, h * 0.08, 8, 240, '#fff') + rect(windowX - 95, h * 0.08 + 140, 190, 8, '#fff'),
    rect(shelfX - 90, h * 0.27, 180, 12, colours.deep, { rx: 6 }) + icon('potted-plant', shelfX - 42, h * 0.27 - 38, 84) + icon('books', shelfX + 42, h * 0.27 - 29, 66),
    rect(0, floor, w, h - floor, '#ecd0ab') + rect(0, floor - 6, w, 12, '#fff'),
    oval(w / 2, h * 0.84, w * 0.46, h * 0.115, colours.mid) + oval(w / 2, h * 0.84, w * 0.41, h * 0.09, colours.soft),
    stillLife(picture, h * 0.86),
  ]
}

function stage(picture) {
  const { w, h, colours, random } = picture
  return [
    wash(w, h, '#1c1440', colours.deep),
    repeat(4, (i) => polygon([(w * (i + 0.5)) / 4, -10, w * (0.75 - i * 0.25), h, w * (1 - i * 0.25), h], BRIGHT[i + 1], { opacity: 0.2 })),
    repeat(w / 40, (i) => rect(i * 40 + 7, h * (0.45 + random() * 0.22), 26, h, colours.strong, { rx: 13, opacity: 0.45 })),
    glow(w / 2, h * 0.56, 330, '#ffe3f6', 0.85),
    specks(picture, 40),
    oval(w / 2, h * 0.93, w * 0.68, h * 0.2, '#33235e', outline(colours.mid, 6)) + oval(w / 2, h * 0.83, w * 0.42, h * 0.07, '#fff', { opacity: 0.2 }),
    stillLife(picture, h * 0.83),
  ]
}

function bar(picture) {
  const { w, h, colours, random } = picture
  const bottle = (shelf) => (i) => {
    const [x, height, fill] = [i * 58 + 14, 50 + random() * 28, BRIGHT[Math.floor(random() * BRIGHT.length)]]
    return tag('g', { opacity: 0.38 }, rect(x, shelf - height, 32, height, fill, { rx: 9 }) + rect(x + 10, shelf - height - 24, 12, 30, fill, { rx: 3 }))
  }
  return [
    wash(w, h, '#191a33', colours.deep),
    [h * 0.36, h * 0.6].map((shelf) => repeat(w / 58, bottle(shelf)) + rect(0, shelf, w, 8, '#ffcf87', { opacity: 0.55 })).join(''),
    glow(w / 2, h * 0.6, 340, '#ffcf87', 0.8),
    garland(w, '#8a7a70', (x, y) => glow(x, y + 10, 34, '#ffe9a8', 0.8) + circle(x, y + 10, 9, '#fff3c4')),
    rect(0, h * 0.72, w, h * 0.28, '#a96a3c') + rect(0, h * 0.92, w, h * 0.08, '#6d3f22'),
    stillLife(picture, h * 0.84),
  ]
}

function podium(picture) {
  const { w, h, colours } = picture
  const floor = h * 0.79
  return [
    wash(w, h, colours.soft, colours.mid),
    circle(w * 0.1, h * 0.2, 130, '#fff', { opacity: 0.25 }) + circle(w * 0.95, h * 0.45, 110, colours.strong, { opacity: 0.2 }),
    arch(w / 2, h * 0.1, 440, h, 'none', { ...outline('#fff', 4), opacity: 0.8 }) + arch(w / 2, h * 0.1 + 24, 392, h, colours.pale),
    specks(picture, 16, '#fff') + icon('sparkles', w * 0.82, h * 0.2, 84),
    rect(w * 0.03, floor, w * 0.94, h - floor, colours.soft) + oval(w / 2, floor, w * 0.47, h * 0.085, '#fff'),
    stillLife(picture, floor + 14),
  ]
}

function spa(picture) {
  const { w, h, colours } = picture
  const bamboo = (x) => repeat(h / 110, (i) => rect(x, i * 110 - (x % 70), 20, 105, '#7fb887', { rx: 7, opacity: 0.7 }))
  return [
    wash(w, h, colours.soft, colours.pale),
    circle(w / 2, h * 0.42, 225, '#fffdf5', outline(colours.mid, 12)),
    oval(w * 0.36, h * 0.7, 200, 150, colours.mid, { opacity: 0.35 }) + oval(w * 0.66, h * 0.72, 220, 130, colours.mid, { opacity: 0.35 }),
    [22, 62, w - 80, w - 40].map(bamboo).join('') + icon('leaf-fluttering-in-wind', w * 0.78, h * 0.16, 80),
    rect(0, h * 0.7, w, h * 0.3, '#dcc39b') + repeat(w / 28, (i) => rect(i * 28, h * 0.7, 3, h * 0.3, '#c7a978')),
    oval(w / 2, h * 0.83, w * 0.46, h * 0.09, '#fffaf1'),
    stillLife(picture, h * 0.85),
  ]
}

function park(picture) {
  const { w, h, colours } = picture
  return [
    wash(w, h, '#a5dbfb', colours.pale),
    repeat(BRIGHT.length, (i) => circle(w / 2, h * 0.68, 340 - i * 22, 'none', { ...outline(BRIGHT[i], 22), opacity: 0.45 })),
    icon('sun', w * 0.87, h * 0.13, 110) + cloud(w * 0.16, h * 0.16, 62),
    oval(w * 0.15, h * 0.85, w * 0.6, h * 0.25, '#b5e08c') + oval(w * 0.85, h * 0.92, w * 0.8, h * 0.28, '#96d276'),
    repeat(5, (i) => icon(i % 2 ? 'tulip' : 'blossom', w * (0.08 + i * 0.21), h * (i % 2 ? 0.93 : 0.95), 40)),
    stillLife(picture, h * 0.83),
  ]
}

function court(picture) {
  const { w, h, colours } = picture
  const floor = h * 0.64
  return [
    wash(w, h, colours.pale, colours.soft),
    repeat(3, (i) => polygon([w * 0.55 + i * 110, 0, w * 0.55 + i * 110 + 70, 0, i * 110 + 70, floor, i * 110, floor], colours.mid, { opacity: 0.7 - i * 0.2 })),
    garland(w, colours.deep, (x, y, i) => polygon([x - 20, y, x + 20, y, x, y + 42], BRIGHT[i % BRIGHT.length])),
    rect(0, floor, w, h - floor, colours.strong) + rect(0, floor, w, h - floor, '#fff', { opacity: 0.35 }),
    polygon([w * 0.12, floor + 24, w * 0.88, floor + 24, w * 1.02, h - 24, w * -0.02, h - 24], 'none', outline('#fff', 6)),
    oval(w / 2, h * 0.82, w * 0.28, h * 0.08, colours.soft, outline('#fff', 6)),
    stillLife(picture, h * 0.84),
  ]
}

function avatar({ w, h, colours, icons }) {
  return [wash(w, h, colours.soft, colours.mid), circle(w / 2, h / 2, w * 0.4, '#fff', { opacity: 0.4 }), icon(icons[0], w / 2, h / 2, w * 0.62)]
}

export const SCENES = { table, cloth, front, room, stage, bar, podium, spa, park, court, avatar }
