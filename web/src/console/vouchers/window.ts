import { formatDateTime } from '@/shared/format'
import { t } from './texts'

/** A window's start and end, naming a day or a year only once. */
export function formatWindow({ beginTime, endTime }: { beginTime?: string; endTime?: string }): string {
  if (!beginTime) return endTime ? t('until', { time: formatDateTime(endTime) }) : ''
  if (!endTime) return t('from', { time: formatDateTime(beginTime) })
  const [begin, end] = [formatDateTime(beginTime), formatDateTime(endTime)]
  const shared = ['YYYY-MM-DD ', 'YYYY-'].find(({ length }) => begin.slice(0, length) === end.slice(0, length))
  return `${begin} – ${end.slice(shared?.length)}`
}
