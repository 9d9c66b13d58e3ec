/** Whether it worked. The clipboard needs HTTPS and a permission that WeChat withholds, so a field that shows the text helps. */
export async function copyText(text: string, field?: HTMLInputElement | null): Promise<boolean> {
  try {
    // eslint-disable-next-line compat/compat -- Without a clipboard this throws, as it does without permission.
    await navigator.clipboard.writeText(text)
    return true
  } catch {
    if (!field) return false
    field.focus()
    field.setSelectionRange(0, text.length)
    return document.execCommand('copy')
  }
}
