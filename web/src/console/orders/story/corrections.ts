// What support can do to an order: when each correction applies, what it will do, and its request.
import { api, send } from '@/shared/api/client'
import { formatDateTime, formatMoney } from '@/shared/format'
import type { Story } from '../../types'
import { toMinute } from '../../vouchers/form'
import { correctionText as t } from './texts'

export interface CorrectionForm {
  reason: string
  /** The server refuses if the order has been used since it was shown. */
  seenVisits: number
  withUses: boolean
  useUntil: string
}

export interface Correction {
  name: 'undo' | 'refund' | 'cancel' | 'extend'
  appliesTo: (order: Story) => boolean
  effect: (order: Story, form: CorrectionForm) => string
  request: (id: string, form: CorrectionForm, requestId: string) => Promise<unknown>
}

function refundEffect({ visits, usesLeft, payValue, status }: Story, { withUses }: CorrectionForm): string {
  const amount = formatMoney(payValue)
  if (visits === 0) return t('refundEffect', { amount })
  if (withUses || status === 'used') return t('reverseEffect', { amount })
  const rest = payValue - Math.floor((payValue * visits) / (visits + usesLeft))
  return t('refundRestEffect', { n: usesLeft, amount: formatMoney(rest) })
}

export const corrections: Correction[] = [
  {
    name: 'undo',
    appliesTo: ({ status, visits }) => visits > 0 && (status === 'paid' || status === 'used'),
    effect: ({ paidAtCounter, visits, payValue }) =>
      paidAtCounter && visits === 1 && payValue > 0 ? t('uncollectEffect', { amount: formatMoney(payValue) }) : t('undoEffect'),
    request: (id, { reason, seenVisits }, requestId) =>
      send(api.POST('/admin/orders/{id}/undo-redeem', { params: { path: { id } }, body: { reason, seenVisits, requestId } })),
  },
  {
    name: 'refund',
    // An order that was imported as used has no visits to take back.
    appliesTo: ({ status, visits }) => status === 'paid' || (status === 'used' && visits > 0),
    effect: (order, form) => `${refundEffect(order, form)} ${order.paidAtCounter ? t('shopRepays') : ''}`,
    request: (id, { reason, seenVisits, withUses }, requestId) =>
      send(api.POST('/admin/orders/{id}/refund', { params: { path: { id } }, body: { reason, seenVisits, withUses, requestId } })),
  },
  {
    name: 'cancel',
    appliesTo: ({ status }) => status === 'unpaid' || status === 'reserved',
    effect: () => t('cancelEffect'),
    request: (id, { reason }, requestId) => send(api.POST('/admin/orders/{id}/cancel', { params: { path: { id } }, body: { reason, requestId } })),
  },
  {
    name: 'extend',
    appliesTo: ({ status, useUntil }) => useUntil !== undefined && ['unpaid', 'reserved', 'paid'].includes(status),
    effect: ({ useUntil = '' }) => t('extendEffect', { time: formatDateTime(useUntil) }),
    request: (id, { reason, useUntil }, requestId) =>
      send(api.POST('/admin/orders/{id}/extend', { params: { path: { id } }, body: { reason, useUntil: `${toMinute(useUntil)}:00`, requestId } })),
  },
]
