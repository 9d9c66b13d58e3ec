// What posters are drawn with.
import { encode } from 'uqr'

export type Pen = CanvasRenderingContext2D

export interface Box {
  x: number
  y: number
  width: number
  height: number
}

interface TextStyle {
  size: number
  colour?: string
  bold?: boolean
  centred?: boolean
  maxLines?: number
}

const pictureTimeoutMs = 5000
const lineSpacing = 1.35
/** The blank that a scanner needs around a code, in squares. */
const quietZone = 4

/** A value of the app's theme, such as `brand`. */
export function themed(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim()
}

/** Gives nothing for one that fails, is slow, or is of a site that does not let it be drawn. */
export function loadPicture(address: string | undefined): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    if (!address) return resolve(undefined)
    const picture = new Image()
    setTimeout(() => resolve(undefined), pictureTimeoutMs)
    Object.assign(picture, {
      crossOrigin: 'anonymous',
      referrerPolicy: 'no-referrer',
      onload: () => resolve(picture.naturalWidth > 0 ? picture : undefined),
      onerror: () => resolve(undefined),
      src: address,
    })
  })
}

/** A white sheet. */
export function newPen(width: number, height: number): Pen {
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')
  if (!pen) throw new Error('No canvas is left')
  fill(pen, { x: 0, y: 0, width, height }, '#fff')
  return pen
}

/** The top of the sheet as a data address. WeChat's long press cannot save a blob. */
export function finish(pen: Pen, type: 'image/png' | 'image/jpeg', height = pen.canvas.height): string {
  const cut = newPen(pen.canvas.width, height)
  cut.drawImage(pen.canvas, 0, 0)
  const address = cut.canvas.toDataURL(type, 0.92)
  // iOS allows a page only so much canvas, and is slow to take it back.
  pen.canvas.width = cut.canvas.width = 0
  return address
}

export function fill(pen: Pen, { x, y, width, height }: Box, colour: string): void {
  pen.fillStyle = colour
  pen.fillRect(x, y, width, height)
}

/** Fills the box, and crops what is over. */
export function drawPicture(pen: Pen, picture: HTMLImageElement, { x, y, width, height }: Box): void {
  const scale = Math.max(width / picture.naturalWidth, height / picture.naturalHeight)
  const [fullWidth, fullHeight] = [picture.naturalWidth * scale, picture.naturalHeight * scale]
  pen.save()
  pen.beginPath()
  pen.rect(x, y, width, height)
  pen.clip()
  pen.drawImage(picture, x + (width - fullWidth) / 2, y + (height - fullHeight) / 2, fullWidth, fullHeight)
  pen.restore()
}

/** Its squares are whole pixels, so that they stay sharp. */
export function drawQrCode(pen: Pen, text: string, x: number, y: number, side: number): void {
  const { size, data } = encode(text, { ecc: 'M', border: quietZone })
  const square = Math.floor(side / size)
  const inset = Math.floor((side - square * size) / 2)
  fill(pen, { x, y, width: side, height: side }, '#fff')
  pen.fillStyle = '#000'
  data.forEach((row, down) =>
    row.forEach((isDark, across) => isDark && pen.fillRect(x + inset + across * square, y + inset + down * square, square, square)),
  )
}

/** Breaks between Chinese characters and between Latin words, and never before a closing mark. */
function wrap(pen: Pen, text: string, width: number, maxLines: number): string[] {
  const fits = (line: string): boolean => pen.measureText(line).width <= width
  const words = text.replace(/\s+/g, ' ').match(/[(（「“]?(?:[!-'*-~]+|.)[，。、！？：；）)」”]*/gu) ?? []
  const lines: string[] = []
  let line = ''
  for (const piece of words.flatMap((word) => (fits(word) ? [word] : [...word]))) {
    if (fits(line + piece)) line += piece
    else if (lines.length + 1 < maxLines) {
      lines.push(line.trimEnd())
      line = piece.trimStart()
    } else {
      const characters = [...line]
      while (characters.length > 0 && !fits(`${characters.join('')}…`)) characters.pop()
      return [...lines, `${characters.join('').trimEnd()}…`]
    }
  }
  return [...lines, line]
}

/** Gives the y below the text. */
export function drawText(pen: Pen, text: string, { x, y, width }: Omit<Box, 'height'>, style: TextStyle): number {
  pen.font = `${style.bold ? 700 : 400} ${style.size}px ${themed('font')}`
  pen.fillStyle = style.colour ?? themed('text')
  pen.textAlign = style.centred ? 'center' : 'left'
  pen.textBaseline = 'middle'
  const lineHeight = Math.round(style.size * lineSpacing)
  const lines = wrap(pen, text, width, style.maxLines ?? 1)
  lines.forEach((line, index) => pen.fillText(line, style.centred ? x + width / 2 : x, y + (index + 0.5) * lineHeight))
  return y + lines.length * lineHeight
}
