// Between a set meal's items, the form's text for them, and the rows in which they are typed.
import { fieldName } from '@/shared/api/fieldLabels'
import { formatMoney, formatYuan } from '@/shared/format'
import { numberProblem, parseNumber } from '@/shared/numbers'
import { words } from '../texts'
import type { VoucherRow } from '../types'
import { limits, toFen } from './limits'
import { t } from './texts'

type Item = NonNullable<VoucherRow['items']>[number]
export type ItemRow = Record<keyof Item, string>

export function writeItems(items: Item[] = []): string {
  return items.length > 0 ? JSON.stringify(items.map(({ name, count, price }) => ({ name, count, price }))) : ''
}

export function readItems(text: string): Item[] {
  return text ? (JSON.parse(text) as Item[]) : []
}

export function describeItems(text: string): string {
  return readItems(text).map(({ name, count, price }) => `${name} ×${count} ${formatMoney(price)}`).join(', ')
}

function isBlank({ name, price }: ItemRow): boolean {
  return name.trim() === '' && price.trim() === ''
}

export function problemOf(row: ItemRow): string | undefined {
  if (isBlank(row)) return undefined
  const ofNumber = (cell: 'count' | 'price', within: typeof limits.itemCount): string | undefined => {
    const number = parseNumber(row[cell])
    return number === undefined ? words('required') : numberProblem(number, within)
  }
  const problems = [
    [fieldName('name'), row.name.trim() ? undefined : words('required')],
    [fieldName('count'), ofNumber('count', limits.itemCount)],
    [t('itemPrice'), ofNumber('price', limits.payValue)],
  ]
  const [cell, problem] = problems.find(([, found]) => found) ?? []
  return cell && problem && t('cellProblem', { cell, problem })
}

export function rowsOf(text: string): ItemRow[] {
  return readItems(text).map(({ name, count, price }) => ({ name, count: String(count), price: formatYuan(price) }))
}

/** Leaves out a row with a problem, which also keeps the form from being saved. */
export function textOf(rows: ItemRow[]): string {
  const complete = rows.filter((row) => !isBlank(row) && !problemOf(row))
  return writeItems(complete.map((row) => ({ name: row.name.trim(), count: Number(parseNumber(row.count)), price: toFen(parseNumber(row.price)) })))
}
