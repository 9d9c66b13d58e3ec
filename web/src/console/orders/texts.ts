import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleOrders', {
  hint: ['已入库的订单，最新的在前。', 'Stored orders, newest first.'],
  none: ['还没有订单', 'There are no orders yet'],
  refresh: ['刷新', 'Refresh'],
  search: ['按订单号查找', 'Find by order number'],
  allStatuses: ['全部状态', 'All statuses'],
  order: ['订单', 'Order'],
  buyer: ['买家', 'Buyer'],
  amount: ['金额', 'Amount'],
  queued: ['排队中', 'Queued'],
  unpaid: ['待支付', 'Unpaid'],
  reserved: ['到店支付', 'Reserved'],
  paid: ['已支付', 'Paid'],
  used: ['已使用', 'Used'],
  cancelled: ['已取消', 'Cancelled'],
  refunding: ['退款中', 'Refunding'],
  refunded: ['已退款', 'Refunded'],
  failed: ['失败', 'Failed'],
})
