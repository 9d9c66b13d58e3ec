import { defineTexts } from '@/shared/i18n'
import type { Problem } from '../types'

export const t = defineTexts('consoleProblems', {
  hint: ['需要人来处理的钱都在这里。自行恢复的问题会自动移出。', 'All the money that needs a person. A problem that mends itself leaves the list.'],
  open: ['待处理', 'Open'],
  resolved: ['已处理', 'Resolved'],
  none: ['没有需要处理的资金问题', 'No money needs anyone'],
  noneResolved: ['还没有处理过的问题', 'Nothing has been resolved yet'],
  problem: ['问题', 'Problem'],
  about: ['涉及', 'About'],
  amount: ['金额', 'Amount'],
  since: ['发现时间', 'Since'],
  resolvedAt: ['{time} 处理', 'Resolved {time}'],
  order: ['订单', 'Order'],
  number: ['商户单号 {number}', 'Our number {number}'],
  tradeNo: ['交易单号 {number}', 'Trade number {number}'],
  billOf: ['{day} 的账单', 'The bill of {day}'],
  retry: ['重试', 'Ask again'],
  retried: ['会再次请求支付渠道。成功后，这一条会自动移出。', 'The provider will be asked again. If that works, this leaves the list.'],
  resolve: ['处理', 'Resolve'],
  resolveHint: ['写明做了什么，如转账流水号。会记入操作记录，不能撤销。', 'Say what was done, such as the transfer’s reference. It is kept in the audit trail, and cannot be undone.'],
})

export const problemName = defineTexts<Problem['kind']>('consoleProblemName', {
  refund_refused: ['退款被拒', 'Refund refused'],
  refund_slow: ['退款迟迟未到', 'Refund overdue'],
  refund_by_hand: ['须人工退款', 'Refund to make by hand'],
  counter_refund: ['须门店退款', 'Refund for the shop to make'],
  outside_refund: ['在渠道后台发生的退款', 'Refund made at the provider'],
  share_refused: ['佣金分账被拒', 'Sharing of commission refused'],
  wrong_amount: ['实付金额不符', 'Wrong amount paid'],
  no_answer: ['付款结果不明', 'Payment’s outcome unknown'],
  bill_missing: ['缺少账单', 'Bill missing'],
  not_in_ledger: ['账单有，账本没有', 'In the bill, not in the ledger'],
  not_in_bill: ['账本有，账单没有', 'In the ledger, not in the bill'],
  amount_differs: ['账单与账本金额不同', 'Bill and ledger differ in amount'],
})

export const problemAdvice = defineTexts<Problem['kind']>('consoleProblemAdvice', {
  refund_refused: ['排除原因后重试，或另行把钱退给买家。', 'Mend the cause and ask again, or repay the buyer another way.'],
  refund_slow: ['仍在自动重试。人工退款前，请先在渠道后台确认没有退成。', 'It is still being tried. Before repaying by hand, make sure at the provider that it has not gone out.'],
  refund_by_hand: ['这一单不是通过现在的渠道支付的，请另行退给买家。', 'It was not paid through a present provider, so repay the buyer another way.'],
  counter_refund: ['钱是门店收的，须由门店退还。店主也可以自己登记。', 'The shop took the money and must pay it back. Its owner can record that too.'],
  outside_refund: ['无法确定退的是哪一单。请客服给对应的订单退款，会直接抵用这笔钱。', 'It is not certain which order it was for. If support refunds that order, this money is used for it.'],
  share_refused: ['请检查商户在微信支付的分账设置，然后重试。', 'Check the merchant’s profit sharing at WeChat Pay, and ask again.'],
  wrong_amount: ['订单没有记为已付款。请在渠道后台核实并退款。', 'Its orders were not marked as paid. Look it up at the provider, and refund it there.'],
  no_answer: ['渠道一直没有答复是否已付款，请在渠道后台查询。', 'The provider has not said whether it was paid. Look it up there.'],
  bill_missing: ['请重新获取，或从渠道后台下载后上传。', 'Fetch it again, or download it from the provider and upload it.'],
  not_in_ledger: ['请在渠道后台查明这笔交易的来源。', 'Find out at the provider where it came from.'],
  not_in_bill: ['请在渠道后台确认这笔钱是否真的发生。', 'Make sure at the provider that the money really moved.'],
  amount_differs: ['请在渠道后台核实金额。', 'Check the amount at the provider.'],
})

/** The button that records a resolution. */
export const resolutionVerb = defineTexts('consoleResolutionVerb', {
  repaid: ['登记已退款', 'Record as repaid'],
  writtenOff: ['计入损失', 'Write off'],
  throughBalance: ['改从余额结算', 'Use the balance'],
  givenUp: ['不再查询', 'Stop asking'],
  lookedInto: ['登记已核实', 'Record as looked into'],
})

export const resolutionEffect = defineTexts('consoleResolutionEffect', {
  repaid: ['登记 {amount} 已另行退给买家。这里不会转账，之后也不会再向渠道申请这笔退款。', 'This records that the buyer has been repaid {amount} by hand. No money moves, and no provider is asked for it after this.'],
  writtenOff: ['{amount} 由平台承担（服务商模式下由商户承担），订单的券码仍然可用。', 'The site bears the {amount}, or in partner mode the merchant. The orders’ codes still work.'],
  throughBalance: ['不再分账，这 {amount} 改为计入商户的余额。', 'The provider is no longer asked, and the {amount} goes through the merchant’s balance instead.'],
  givenUp: ['这笔付款按未支付关闭，不再向渠道查询。', 'The payment is closed as unpaid, and the provider is no longer asked about it.'],
  lookedInto: ['只登记有人核实过，账本不变。', 'This only records that someone has looked into it. The ledger stays as it is.'],
})
