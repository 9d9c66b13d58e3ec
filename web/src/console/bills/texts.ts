import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleBills', {
  hint: ['每天 10 点后自动获取前一天的账单，与账本逐笔核对。账单按北京时间分日。', 'Each day’s bill is fetched after ten the next morning, and matched with the ledger line by line. Its day is Beijing’s.'],
  none: ['还没有核对过账单', 'No bill has been matched yet'],
  noProvider: ['本站没有接入微信支付或支付宝，所以没有账单可获取。', 'This site uses neither WeChat Pay nor Alipay, so it has no bills to fetch.'],
  provider: ['支付渠道', 'Provider'],
  fetch: ['获取并核对', 'Fetch and match'],
  upload: ['上传账单文件', 'Upload its file'],
  checkHint: ['文件请按渠道后台下载的原样上传。同一天可以反复核对，不会重复记账。', 'Upload a file just as the provider gave it. Matching a day again books nothing twice.'],
  tooLarge: ['文件不能超过 50 MB。更大的账单请用“获取并核对”。', 'A file can have at most 50 MB. Use “Fetch and match” for a larger bill.'],
  agrees: ['{provider} {day} 的账单与账本一致。', 'The {provider} bill of {day} agrees with the ledger.'],
  differs: ['{provider} {day} 的账单有 {n} 处差异。', 'The {provider} bill of {day} has one difference. | The {provider} bill of {day} has {n} differences.'],
  seeProblems: ['到资金问题中查看', 'See the money problems'],
  bill: ['账单', 'Bill'],
  payments: ['收款', 'Payments'],
  refunds: ['退款', 'Refunds'],
  lines: ['{n} 笔', '{n} line | {n} lines'],
  fees: ['手续费', 'Fees'],
  outcome: ['核对结果', 'Outcome'],
  agreed: ['一致', 'Agrees'],
  differences: ['{n} 处差异', '{n} difference | {n} differences'],
})
