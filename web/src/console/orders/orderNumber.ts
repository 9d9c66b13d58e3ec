import { digitsOf } from '@/shared/digits'

const largest = '9223372036854775807'

/** The digits of a pasted text, if an order can have them as its number. */
export function orderNumberIn(text: string): string | undefined {
  const digits = digitsOf(text).replace(/^0+/, '')
  // Compared as texts, since old phones have no BigInt.
  const fits = digits.length <= largest.length && digits.padStart(largest.length, '0') <= largest
  return digits && fits ? digits : undefined
}
