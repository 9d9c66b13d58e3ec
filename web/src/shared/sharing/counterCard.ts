import type { Shop } from '../api/types'
import { siteName } from '../site'
import { drawQrCode, drawText, fill, finish, newPen, themed } from './drawing'
import { t } from './texts'

// A6 at 300 dots an inch.
const width = 1240
const height = 1748
const margin = 90
const codeSide = 820

/** It has no photo and little colour, as a shop's printer may have only black. */
export function drawCounterCard(shop: Pick<Shop, 'name' | 'address'>, link: string): string {
  const pen = newPen(width, height)
  const column = { x: margin, width: width - 2 * margin }
  const muted = { colour: themed('muted'), centred: true }
  fill(pen, { x: 0, y: 0, width, height: 190 }, themed('brand'))
  drawText(pen, siteName.value, { ...column, y: 48 }, { size: 70, colour: '#fff', bold: true, centred: true })
  const belowName = drawText(pen, shop.name, { ...column, y: 260 }, { size: 84, bold: true, centred: true, maxLines: 2 })
  const belowAddress = drawText(pen, shop.address, { ...column, y: belowName + 10 }, { ...muted, size: 40 })
  const captionTop = 1440
  drawQrCode(pen, link, (width - codeSide) / 2, Math.round((belowAddress + captionTop - codeSide) / 2), codeSide)
  const belowCaption = drawText(pen, t('scanForShop'), { ...column, y: captionTop }, { size: 80, colour: themed('brand-text'), bold: true, centred: true })
  drawText(pen, t('anyScanner'), { ...column, y: belowCaption + 10 }, { ...muted, size: 44 })
  fill(pen, { x: 0, y: height - 40, width, height: 40 }, themed('brand'))
  return finish(pen, 'image/png')
}
