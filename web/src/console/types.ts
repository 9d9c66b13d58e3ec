import type { DataAt } from '@/shared/api/types'

export type ShopRow = DataAt<'/admin/shops'>['rows'][number]
export type VoucherRow = DataAt<'/admin/vouchers'>['rows'][number]
export type OrderRow = DataAt<'/admin/orders'>['rows'][number]
export type UserRow = DataAt<'/admin/users'>['rows'][number]
export type LiveSale = DataAt<'/admin/sales/{id}'>

export type Tone = 'primary' | 'success' | 'warning' | 'danger' | 'info'

/** `key` names the slot that fills the column's cells. */
export interface Column {
  key: string
  label: string
}
