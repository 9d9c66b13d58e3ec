import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleStatements', {
  hint: ['售出、核销和退款都计入发生的那一天。核销计入核销的门店，次卡按次分摊。', 'Each sale, redemption and refund counts on the day that it happened. A redemption counts at the branch that made it, and a visit as its share of the card.'],
  refunded: ['退款', 'Refunded'],
  owed: ['应结给商家', 'Owed to the shop'],
  owedHint: [
    '应结金额 = 核销 {redeemed} − 商家到店已收的 {collected}。',
    'Owed is the {redeemed} redeemed, less the {collected} that the shop collected at its counter.',
  ],
  settled: ['已结算', 'Settled'],
  overlapping: ['含已结算的日期', 'Has settled days'],
  running: ['本期未结束', 'Not over yet'],
  open: ['待结算', 'Not settled'],
  overlappingHint: ['同一天不能结算两次，请避开下面已结算的日期。', 'No day is settled twice. To settle, leave out the days listed below.'],
  runningHint: ['最后一天过完后才能结算。', 'It can be settled once its last day has ended.'],
  settle: ['标记为已结算', 'Mark as settled'],
  confirmSettle: [
    '确认已向“{shop}”支付 {period} 的 {amount}？这里只做记录，不会转账，也不能撤销。',
    'Has {amount} for {period} been paid to “{shop}”? This only records it: no money moves, and it cannot be undone.',
  ],
  settlements: ['结算记录', 'Past settlements'],
  settlementsHint: ['最近一年和所选期间', 'Of the past year and the chosen period'],
  noSettlements: ['还没有结算记录', 'Nothing has been settled yet'],
  amount: ['金额', 'Amount'],
  settledAt: ['结算时间', 'Settled on'],
})
