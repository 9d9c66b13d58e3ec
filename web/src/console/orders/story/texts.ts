import { defineTexts } from '@/shared/i18n'
import type { StoryPayment } from '../../types'

export const t = defineTexts('consoleStory', {
  useUntil: ['可用至', 'Usable until'],
  noEnd: ['不限', 'No end'],
  visits: ['次数', 'Visits'],
  commission: ['佣金比例', 'Commission rate'],
  history: ['经过', 'What happened'],
  event: ['事件', 'Event'],
  time: ['时间', 'Time'],
  actor: ['操作人', 'By'],
  payments: ['付款', 'Payments'],
  payment: ['支付方式', 'Paid with'],
  paymentNumber: ['商户单号 {number}', 'Payment number {number}'],
  partOf: ['整笔付款 {amount}', 'of a payment of {amount}'],
  surplus: ['迟到或重复的付款', 'Came late or twice'],
  refund: ['退款', 'Refund'],
  entries: ['账本分录', 'Ledger entries'],
  accounts: ['科目', 'Accounts'],
})

export const paymentState = defineTexts<StoryPayment['state']>('consolePaymentState', {
  open: ['等待付款', 'Waiting for the buyer'],
  closing: ['正在关闭', 'Being closed'],
  closed: ['未付款，已关闭', 'Closed unpaid'],
  paid: ['已付款', 'Paid'],
})

export const refundState = defineTexts<NonNullable<StoryPayment['refund']>['state']>('consoleRefundState', {
  pending: ['正在退回', 'On its way'],
  stuck: ['退不回去，须财务处理', 'Stuck, and waits for finance'],
  done: ['已原路退回', 'Returned by the provider'],
  by_hand: ['已人工退还', 'Repaid by hand'],
  outside: ['已在支付平台的后台退款', 'Refunded in the provider’s console'],
})

export const correctionText = defineTexts('consoleCorrection', {
  undo: ['撤销核销', 'Undo redemption'],
  refund: ['退款', 'Refund'],
  cancel: ['取消订单', 'Cancel order'],
  extend: ['延期', 'Extend'],
  title: ['{verb}：{title}', '{verb}: {title}'],
  undoEffect: ['撤销最近一次核销：券码可以再用一次，这次核销的收入从商家账上扣回。', 'The latest use is taken back: the code works once more, and the shop no longer earns that use.'],
  uncollectEffect: [
    '订单回到待到店付款，下次核销时会再收一次钱。店里已收的 {amount} 须由店里退还。',
    'The order is reserved again, and the till will collect its price anew. The shop must hand back the {amount} that it took.',
  ],
  refundEffect: ['退还 {amount}，券码随即失效。', '{amount} goes back to the buyer, and the code stops working.'],
  refundRestEffect: [
    '退还未使用的 {n} 次，共 {amount}，券码随即失效。',
    'The one visit left is refunded with {amount}, and the code stops working. | The {n} visits left are refunded with {amount}, and the code stops working.',
  ],
  reverseEffect: ['退还全款 {amount}，已核销部分的收入从商家账上扣回。', 'The whole {amount} goes back to the buyer, and the shop no longer earns what was used.'],
  shopRepays: ['这笔钱是到店付的，须由店里退还。', 'It was paid at the counter, so the shop pays it back.'],
  cancelEffect: ['订单将被取消，不能再付款或使用。', 'The order can then be neither paid nor used.'],
  extendEffect: ['现在可用至 {time}。只能延长，且只影响这一单。', 'It now lasts until {time}. That can only be put off, and for this order alone.'],
  withUses: ['连同已使用的 {n} 次一起退', 'Also refund the visit that was used | Also refund the {n} visits that were used'],
  reasonHint: ['会记入操作记录，商家也能看到。买家会收到这次更正的通知。', 'It is kept in the audit trail, where the shop can read it. The buyer is told of the correction.'],
})
