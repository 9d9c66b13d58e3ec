// Pasted numbers come with spaces, dashes, line ends, and full-width or invisible characters.

export function digitsOf(text: string): string {
  return text.normalize('NFKC').replace(/\D/g, '')
}

export function phoneOf(text: string): string {
  return digitsOf(text).replace(/^(?:00)?86(?=\d{11}$)/, '')
}

/** For a field's `input` and `compositionend`: leaves only the digits in it, and gives what it then holds. */
export function keepDigits(event: Event, clean: (text: string) => string = digitsOf): string {
  const field = event.target as HTMLInputElement
  const cleaned = clean(field.value)
  // Writing to the field moves its caret, and would end what an input method is composing.
  if (cleaned !== field.value && !(event as InputEvent).isComposing) field.value = cleaned
  return field.value
}
