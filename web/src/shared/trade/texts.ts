import { defineTexts } from '../i18n'

export const statusName = defineTexts('orderStatus', {
  queued: ['处理中', 'Processing'],
  unpaid: ['待付款', 'Unpaid'],
  reserved: ['待到店付款', 'Reserved'],
  free: ['待使用', 'Ready to use'],
  paid: ['待使用', 'Paid'],
  used: ['已使用', 'Used'],
  cancelled: ['已取消', 'Cancelled'],
  refunding: ['退款中', 'Refunding'],
  refunded: ['已退款', 'Refunded'],
  failed: ['下单失败', 'Failed'],
})

export const eventName = defineTexts('orderEvent', {
  place: ['提交订单', 'Order placed'],
  pay: ['付款成功', 'Payment received'],
  visit: ['第 {n} 次到店', 'Visit {n}'],
  redeem: ['到店核销', 'Redeemed at the shop'],
  cancel: ['取消订单', 'Order cancelled'],
  expire: ['已超时', 'Time ran out'],
  refund: ['申请退款', 'Refund requested'],
  repay: ['退款已退回', 'Money returned'],
  undo: ['核销已撤销', 'Redemption undone'],
  uncollect: ['核销和到店收款已撤销', 'Redemption and payment at the shop undone'],
  reverse: ['撤销核销并全额退款', 'Redemptions undone for a full refund'],
  extend: ['有效期已延长', 'Validity extended'],
})

const providers = {
  wechat: ['微信支付', 'WeChat Pay'],
  alipay: ['支付宝', 'Alipay'],
  sandbox: ['模拟支付', 'Sandbox'],
} as const
const knownProvider = defineTexts<string>('provider', providers)

/** An old payment may name a provider that this app does not know. */
export function providerName(provider: string): string {
  return provider in providers ? knownProvider(provider) : provider
}

/** The roles at a shop, and the kinds and standings of an application for one. */
export const merchantTerm = defineTexts('merchantTerm', {
  owner: ['店主', 'Owner'],
  cashier: ['收银员', 'Cashier'],
  open: ['开新店', 'New shop'],
  claim: ['认领店铺', 'Claim'],
  rename: ['店铺改名', 'New name'],
  licence: ['变更执照', 'New licence'],
  pending: ['审核中', 'Waiting'],
  approved: ['已通过', 'Approved'],
  rejected: ['未通过', 'Rejected'],
})
