import { language } from '@/shared/i18n'

/** For sums, which can be long or negative: -123450 fen is "-¥1,234.50". */
export function formatSum(fen: number): string {
  return `${fen < 0 ? '-' : ''}¥${(Math.abs(fen) / 100).toLocaleString(language.value, { minimumFractionDigits: 2 })}`
}

/** 250 hundredths of a percent are "2.5%". */
export function formatRate(bps: number): string {
  return `${bps / 100}%`
}
