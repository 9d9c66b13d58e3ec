import { language } from '@/shared/i18n'

/** For sums, which can be long: 123450 fen is "¥1,234.50". */
export function formatSum(fen: number): string {
  return `¥${(fen / 100).toLocaleString(language.value, { minimumFractionDigits: 2 })}`
}
