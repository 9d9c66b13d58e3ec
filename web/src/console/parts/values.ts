import { formatDateTime } from '@/shared/format'
import { shopTypeIcon, splitPictures } from '@/shared/pictures'
import { words } from '../texts'

export type Value = string | number | boolean | undefined

const timeMembers = ['beginTime', 'endTime', 'useFrom', 'useUntil']
const pictureMembers = ['images', 'image', 'icon', 'licenceImage']

/** A member's value as a person reads it, where two values are set side by side. */
export function showValue(member: string, value: Value): string {
  if (value === undefined || value === '') return words('emptyValue')
  if (typeof value === 'boolean') return words(value ? 'yes' : 'no')
  if (pictureMembers.includes(member)) return words('pictureCount', { n: splitPictures(String(value)).length })
  return timeMembers.includes(member) ? formatDateTime(String(value)) : String(value)
}

/** The addresses of the pictures in a value, since two lists may differ and have the same length. */
export function picturesIn(member: string, value: Value): string[] {
  if (!pictureMembers.includes(member) || !value) return []
  return member === 'icon' ? [shopTypeIcon(String(value))] : splitPictures(String(value))
}
