import { defineTexts } from '@/shared/i18n'
import type { Entry } from '../types'

export const entryKind = defineTexts<Entry['kind']>('consoleEntryKind', {
  sold: ['售出', 'Sold'],
  redeemed: ['核销', 'Redeemed'],
  collected: ['核销（到店付款）', 'Redeemed, paid at the counter'],
  commission: ['佣金', 'Commission'],
  released: ['直接入商户账户', 'Paid to the merchant directly'],
  refunded: ['退款', 'Refunded'],
  paid_out: ['打款', 'Paid out'],
  surplus: ['多收的款', 'Surplus payment'],
  returned: ['退回多收的款', 'Surplus returned'],
  shared: ['佣金分账', 'Commission shared off'],
  fee: ['渠道手续费', 'Provider’s fee'],
  written_off: ['计入损失', 'Written off'],
  brought_forward: ['期初结转', 'Brought forward'],
})

export const ledgerAccount = defineTexts<Entry['from']>('consoleLedgerAccount', {
  provider: ['支付渠道', 'Provider'],
  sub_merchant: ['商户的微信账户', 'Merchant’s WeChat account'],
  counter: ['门店收银台', 'Counter'],
  held: ['待核销款', 'Held for the order'],
  surplus: ['多收的款', 'Surplus'],
  merchant: ['应付商户', 'Merchant’s balance'],
  commission: ['平台佣金', 'Site’s commission'],
  bank: ['银行', 'Bank'],
  expenses: ['平台支出', 'Site’s expenses'],
})
