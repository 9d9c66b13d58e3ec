import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleOrders', {
  hint: ['已入库的订单，最新的在前。导出的是筛选出的全部订单。', 'Stored orders, newest first. An export has all that the filters find.'],
  none: ['还没有订单', 'There are no orders yet'],
  refresh: ['刷新', 'Refresh'],
  export: ['导出 CSV', 'Export CSV'],
  search: ['按订单号查找', 'Find by order number'],
  tradeSearch: ['按交易单号查找', 'Find by trade number'],
  tradeNoIs: ['交易单号 {number}', 'Trade number {number}'],
  numberWanted: ['没有找到订单。请输入完整的订单号，不能按姓名或券码查找。', 'No order was found. The search takes a whole order number, not a name or a code.'],
  allStatuses: ['全部状态', 'All statuses'],
  order: ['订单', 'Order'],
  buyer: ['买家', 'Buyer'],
  amount: ['金额', 'Amount'],
  paidAtCounter: ['到店付款', 'Paid at the counter'],
  refundOf: ['退款 {amount}', 'Refund: {amount}'],
  visitsUsed: ['已用 {visits} / {uses} 次', '{visits} of {uses} visits used'],
  history: ['记录', 'History'],
  details: ['详情', 'Details'],
  historyOf: ['订单 {id}', 'Order {id}'],
  recordRefund: ['登记退款', 'Record refund'],
  confirmCounterRefund: [
    '这笔钱是到店付的，须由店里退还。确认已把未使用部分的 {amount} 退给“{name}”？',
    'This was paid at the counter, so the shop pays it back. Has “{name}” been given {amount} for the unused part?',
  ],
  confirmRefund: [
    '确认已通过其他方式把 {amount} 退给“{name}”？系统将不再尝试自动退款。',
    'Has {amount} been returned to “{name}” by other means? The site then stops trying to refund it.',
  ],
})
