import type { FormRules } from 'element-plus'
import { fromSiteTime, serverNow } from '@/shared/clock'
import { requiredChoice, requiredText, ruleThat } from '../parts/rules'
import type { VoucherRow } from '../types'
import { toMinute, type VoucherForm } from './form'
import { t } from './texts'

export function rulesFor(form: VoucherForm, kind: VoucherRow['kind'], edited?: VoucherRow): FormRules {
  // An end that has passed may stay, so that an old voucher can still be corrected.
  const endsAfter = (end: 'endTime' | 'useUntil', start: string): boolean =>
    !form[end] || (form[end] > start && (form[end] === toMinute(edited?.[end]) || fromSiteTime(form[end]) > serverNow()))
  const neededInSale = kind === 'flash' ? [requiredText()] : []
  return {
    shopId: requiredChoice(),
    title: requiredText(),
    payValue: ruleThat(() => !(Number(form.payValue) > Number(form.actualValue)), t('priceTooHigh')),
    beginTime: neededInSale,
    endTime: [...neededInSale, ruleThat(() => endsAfter('endTime', form.beginTime), t('endTooEarly'))],
    useUntil: [
      ruleThat(() => endsAfter('useUntil', form.useFrom), t('endTooEarly')),
      ruleThat(() => !form.useUntil || (form.useUntil > form.beginTime && form.useUntil >= form.endTime), t('useEndsFirst')),
    ],
  }
}
