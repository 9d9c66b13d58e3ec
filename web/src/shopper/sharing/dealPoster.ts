import { fromSiteTime, serverNow } from '@/shared/clock'
import { formatDateTime, formatMoney } from '@/shared/format'
import { drawPicture, drawQrCode, drawText, fill, finish, loadPicture, newPen, type Pen, themed } from '@/shared/sharing/drawing'
import { t } from '@/shared/sharing/texts'
import { siteName } from '@/shared/site'
import { picturesOf } from '../sales/pictures'
import type { Deal } from './shared'

const width = 900
const maxHeight = 1600
const margin = 48
const pictureHeight = 600
const codeSide = 310
const column = { x: margin, width: width - 2 * margin }

/** A poster outlives the moment, so it has dates where the page has a countdown. */
function periodOf({ beginTime, endTime }: Deal): string | undefined {
  if (beginTime && fromSiteTime(beginTime) > serverNow()) return t('opensAt', { time: formatDateTime(beginTime) })
  return endTime && t('endsAt', { time: formatDateTime(endTime) })
}

function drawPrice(pen: Pen, { payValue, actualValue }: Deal, y: number): number {
  const [price, worth] = [formatMoney(payValue), formatMoney(actualValue)]
  const below = drawText(pen, price, { ...column, y }, { size: 92, colour: themed('brand-text'), bold: true })
  if (actualValue > payValue) {
    const x = margin + pen.measureText(price).width + 24
    drawText(pen, worth, { x, y: y + 52, width: width - margin - x }, { size: 40, colour: themed('muted') })
    fill(pen, { x, y: y + 77, width: pen.measureText(worth).width, height: 3 }, themed('muted'))
  }
  return below
}

function drawFoot(pen: Pen, link: string, y: number): number {
  const height = codeSide + 2 * 32
  const words = { x: margin, width: column.width - codeSide - 24 }
  fill(pen, { x: 0, y, width, height }, themed('brand-tint'))
  drawQrCode(pen, link, width - margin - codeSide, y + 32, codeSide)
  const belowName = drawText(pen, siteName.value, { ...words, y: y + 90 }, { size: 52, colour: themed('brand-text'), bold: true })
  const belowHint = drawText(pen, t('scanForDeal'), { ...words, y: belowName + 12 }, { size: 36, maxLines: 2 })
  drawText(pen, t('pageDecides'), { ...words, y: belowHint + 8 }, { size: 28, colour: themed('muted') })
  return y + height
}

function draw(deal: Deal, link: string, picture?: HTMLImageElement): string {
  const pen = newPen(width, maxHeight)
  const head = { x: 0, y: 0, width, height: picture ? pictureHeight : 24 }
  if (picture) drawPicture(pen, picture, head)
  else fill(pen, head, themed('brand'))
  let y = drawText(pen, deal.title, { ...column, y: head.height + 40 }, { size: 54, bold: true, maxLines: 2 })
  if (deal.subTitle) y = drawText(pen, deal.subTitle, { ...column, y: y + 6 }, { size: 34, maxLines: 2 })
  y = drawText(pen, deal.shopName, { ...column, y: y + 6 }, { size: 34, colour: themed('muted') })
  y = drawPrice(pen, deal, y + 10)
  const period = periodOf(deal)
  if (period) y = drawText(pen, period, { ...column, y }, { size: 34, colour: themed('brand-text') })
  return finish(pen, 'image/jpeg', drawFoot(pen, link, y + 32))
}

export async function drawDealPoster(deal: Deal, link: string): Promise<string> {
  const picture = await loadPicture(picturesOf(deal)[0])
  try {
    return draw(deal, link, picture)
  } catch {
    // Some browsers refuse to give back a canvas on which an SVG was drawn.
    return draw(deal, link)
  }
}
