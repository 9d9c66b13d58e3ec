import { formatDateTime } from '@/shared/format'

/** A sale's start and end, naming a day or a year only once. */
export function formatWindow({ beginTime, endTime }: { beginTime?: string; endTime?: string }): string {
  if (!beginTime || !endTime) return ''
  const [begin, end] = [formatDateTime(beginTime), formatDateTime(endTime)]
  const shared = ['YYYY-MM-DD ', 'YYYY-'].find(({ length }) => begin.slice(0, length) === end.slice(0, length))
  return `${begin} – ${end.slice(shared?.length)}`
}
