import { t as moderationText } from '../moderation/texts'
import type { TrailRow } from '../types'
import { t } from './texts'

const contentKinds = ['blog', 'comment', 'review'] as const

/** An entry's detail, with the server's shorthand for imports and rulings put into words. */
export function describeDetail({ action, detail }: TrailRow): string {
  if (action === 'shops_imported') {
    return detail.replace(/^\+(\d+) ~(\d+)$/, (_, added: string, updated: string) => t('imported', { added, updated }))
  }
  if (action === 'content_hidden' || action === 'content_kept') {
    const kind = contentKinds.find((one) => detail.startsWith(`${one}: `))
    if (kind) return `${moderationText(kind)} · ${detail.slice(`${kind}: `.length)}`
  }
  return detail
}
