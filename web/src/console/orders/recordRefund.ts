import { api, send } from '@/shared/api/client'
import { formatMoney } from '@/shared/format'
import { actsAs } from '@/shared/session'
import { common } from '@/shared/texts'
import { attemptUntilSure, confirmed } from '../parts/actions'
import type { OrderRow } from '../types'
import { t } from './texts'

/** The site returns what was paid online, and the shop what it took at its counter. */
export function mayRecordRefund({ status, paidAtCounter }: OrderRow): boolean {
  return status === 'refunding' && (actsAs('finance') || (paidAtCounter && actsAs('owner')))
}

/** Asks, and then records that the buyer was repaid by hand. Never rejects. */
export async function recordRefund({ id, nickName, payValue, refundValue = payValue, paidAtCounter }: OrderRow): Promise<void> {
  const question = t(paidAtCounter ? 'confirmCounterRefund' : 'confirmRefund', { name: nickName, amount: formatMoney(refundValue) })
  if (!(await confirmed(t('recordRefund'), question))) return
  await attemptUntilSure(() => send(api.POST('/admin/orders/{id}/refunded', { params: { path: { id } } })), common('saved'))
}
