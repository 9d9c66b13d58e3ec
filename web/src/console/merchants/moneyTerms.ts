// A merchant's money terms as a form holds them.
import { api, dataOf, send } from '@/shared/api/client'
import type { Version } from '@/shared/api/edit'
import { type Saving, useEditing } from '../parts/saving'
import { showValue, type Value } from '../parts/values'
import type { MoneyTerms } from '../types'

export interface TermsForm {
  /** In percent, as it is typed. */
  commissionBps: number | undefined
  subMerchant: string
  bankName: string
  accountName: string
  accountNumber: string
  reason: string
}

export function readTerms(merchantId: number): Promise<MoneyTerms> {
  return dataOf(api.GET('/admin/merchants/{id}/money', { params: { path: { id: merchantId } } }))
}

export function formOf({ commissionBps, subMerchant = '', bankName = '', accountName = '', accountNumber = '' }: MoneyTerms): TermsForm {
  return { commissionBps: commissionBps === undefined ? undefined : commissionBps / 100, subMerchant, bankName, accountName, accountNumber, reason: '' }
}

function show(member: string, value: Value): string {
  return member === 'commissionBps' && value !== undefined ? `${value}%` : showValue(member, value)
}

export function useTermsEditing(merchantId: number, opened: MoneyTerms, form: TermsForm): Saving {
  // The server replaces all the terms, so the changes are laid over those of the revision that is named.
  let latest = opened

  function change(changes: Partial<TermsForm>, revision: number | undefined): Promise<unknown> {
    const { commissionBps: percent, ...texts } = { ...formOf(revision === opened.revision ? opened : latest), ...changes }
    const body = { ...texts, commissionBps: percent === undefined ? undefined : Math.round(percent * 100), revision }
    return send(api.PUT('/admin/merchants/{id}/money', { params: { path: { id: merchantId } }, body }))
  }

  async function reload(): Promise<Version<TermsForm>> {
    latest = await readTerms(merchantId)
    return { values: formOf(latest), revision: latest.revision }
  }

  return useEditing(form, { revision: opened.revision, change, reload, show })
}
