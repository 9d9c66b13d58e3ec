import { formatMoney } from '@/shared/format'
import { roleName, roles } from '../users/roles'
import { t } from './texts'

const listMembers = ['items', 'blackoutDates', 'shopIds', 'voucherIds']

/** The entries of a list, which the trail keeps as JSON without its quotes. Undefined if the member is no list. */
export function describeList(member: string, value: string): string | undefined {
  if (member === 'roles') return roles.filter((role) => value.split(',').includes(role)).map((role) => roleName(role)).join(t('comma'))
  if (!listMembers.includes(member)) return undefined
  const inside = value.slice(1, -1)
  const entries =
    member === 'items'
      ? [...inside.matchAll(/\{name:(.*?),count:(\d+),price:(\d+)\}/g)].map(([, name, count, price]) => `${name} ${formatMoney(Number(price))} × ${count}`)
      : (inside.match(/[^,]+/g) ?? []).map((entry) => (member.endsWith('Ids') ? `#${entry}` : entry))
  return entries.join(t('comma'))
}
