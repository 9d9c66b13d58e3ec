// Typed numbers are read as they are, or refused. A field of type "number" would drop the comma of 1,5 and save 15.
import { computed, ref, type Ref, type WritableComputedRef } from 'vue'
import { defineTexts, language } from './i18n'

export interface NumberLimits {
  min: number
  max: number
  /** The most digits after the point. Without it, any number of them. */
  decimals?: number
}

/** The server's index of positions ends short of the poles. */
export const coordinateLimits = { x: { min: -180, max: 180 }, y: { min: -85, max: 85 } } satisfies Record<string, NumberLimits>

const t = defineTexts('numbers', {
  notNumber: ['请输入数字', 'Must be a number'],
  notWhole: ['请输入整数', 'Must be a whole number'],
  tooPrecise: ['最多 {n} 位小数', 'At most {n} decimal | At most {n} decimals'],
  outOfRange: ['须在 {min} 到 {max} 之间', 'Must be {min} to {max}'],
})

/** `undefined` for an empty text, and NaN for one that is no number. Chinese keyboards give full-width digits and "。". */
export function parseNumber(text: string): number | undefined {
  const plain = text.normalize('NFKC').replace('。', '.').trim()
  if (plain === '') return undefined
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN
}

/** What is wrong with the number, in words fit to show. */
export function numberProblem(value: number, { min, max, decimals }: NumberLimits): string | undefined {
  if (Number.isNaN(value)) return t('notNumber')
  if (value < min || value > max) return t('outOfRange', { min: min.toLocaleString(language.value), max: max.toLocaleString(language.value) })
  if (decimals === undefined || Number(value.toFixed(decimals)) === value) return undefined
  return decimals === 0 ? t('notWhole') : t('tooPrecise', { n: decimals })
}

/** The text of a number's field. It follows the number, but never rewrites what was typed for it. */
export function useNumberText(number: Ref<number | undefined>): WritableComputedRef<string> {
  const typed = ref('')
  return computed({
    get: () => (Object.is(parseNumber(typed.value), number.value) ? typed.value : String(number.value ?? '')),
    set: (text) => {
      typed.value = text
      number.value = parseNumber(text)
    },
  })
}
