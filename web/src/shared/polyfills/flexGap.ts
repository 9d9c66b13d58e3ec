// Turns the `gap` of flex boxes into margins, for iOS before 14.5 and Chrome before 84. A build step cannot: which
// boxes are flex, and which children are bare text, shows only in the page.

type Setting = [element: HTMLElement, property: string, value: string]

const sides = { row: ['margin-left', 'margin-right'], column: ['margin-top', 'margin-bottom'] } as const

let applied: Setting[] = []
let isDue = false

function isItem(node: Node): boolean {
  if (!(node instanceof Element)) return node instanceof Text && node.data.trim() !== ''
  const { display, position } = getComputedStyle(node)
  return display !== 'none' && position !== 'absolute' && position !== 'fixed'
}

/** A margin that an item has of its own is left alone. */
function margin(item: Node | undefined, side: string, px: number): Setting[] {
  const isFree = item instanceof Element && getComputedStyle(item).getPropertyValue(side) === '0px'
  return isFree && px > 0 ? [[item as HTMLElement, side, `${px}px`]] : []
}

function settingsFor(box: HTMLElement): Setting[] {
  const style = getComputedStyle(box)
  if (!style.display.endsWith('flex')) return []
  const gaps = { row: parseFloat(style.columnGap) || 0, column: parseFloat(style.rowGap) || 0 }
  if (gaps.row === 0 && gaps.column === 0) return []

  const [along, across] = style.flexDirection.startsWith('row') ? (['row', 'column'] as const) : (['column', 'row'] as const)
  const [before, after] = sides[along]
  const items = [...box.childNodes].filter(isItem)
  const between = items.slice(1).flatMap((item, previous) => [...margin(items[previous], after, gaps[along]), ...margin(item, before, gaps[along])].slice(0, 1))
  const betweenLines = hasWrapped(items, style) ? items.flatMap((item) => sides[across].flatMap((side) => margin(item, side, gaps[across] / 2))) : []
  // A few versions that get this file do have gaps, and would show both.
  return [[box, 'gap', '0px'], ...between, ...betweenLines]
}

function hasWrapped(items: Node[], { flexWrap }: CSSStyleDeclaration): boolean {
  if (flexWrap === 'nowrap') return false
  const boxes = items.flatMap((item) => (item instanceof Element ? [item.getBoundingClientRect()] : []))
  return boxes.some(({ top }) => top >= (boxes[0]?.bottom ?? Infinity))
}

// All reads come before all writes, so that the browser lays the page out once and not for each box.
function spaceOut(): void {
  isDue = false
  for (const [element, property] of applied) element.style.removeProperty(property)
  applied = [...document.body.querySelectorAll<HTMLElement>('*')].flatMap(settingsFor)
  for (const [element, property, value] of applied) element.style.setProperty(property, value)
}

function spaceOutSoon(): void {
  if (!isDue) requestAnimationFrame(spaceOut)
  isDue = true
}

/** A countdown replaces its text every second, which moves no gap. */
function isOnlyNewText({ type, addedNodes, removedNodes }: MutationRecord): boolean {
  return type === 'childList' && addedNodes.length === removedNodes.length && [...addedNodes, ...removedNodes].every((node) => node instanceof Text)
}

new MutationObserver((changes) => changes.every(isOnlyNewText) || spaceOutSoon()).observe(document.body, { subtree: true, childList: true, attributeFilter: ['class', 'open'] })
window.addEventListener('resize', spaceOutSoon)

export {}
