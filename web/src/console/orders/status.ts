import type { OrderRow, Tone } from '../types'

export const tones: Record<OrderRow['status'], Tone> = {
  queued: 'warning',
  unpaid: 'warning',
  reserved: 'primary',
  paid: 'success',
  used: 'info',
  cancelled: 'info',
  refunding: 'warning',
  refunded: 'info',
  failed: 'danger',
}

/** A queued order is not stored yet, so no list has one. */
export const storedStatuses = (Object.keys(tones) as OrderRow['status'][]).filter((status) => status !== 'queued')
