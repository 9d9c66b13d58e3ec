import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleShopReports', {
  hint: ['顾客反馈的关店、搬迁和信息有误。核实并处理后，请将它移出列表。', 'Shops that shoppers say have closed, moved or are wrong. Check each, put it right, and dismiss it.'],
  none: ['没有待处理的反馈', 'No reports are waiting'],
  report: ['反馈', 'Report'],
  reporter: ['反馈人', 'From'],
  closed: ['已经关店', 'Has closed'],
  moved: ['已经搬迁', 'Has moved'],
  wrong: ['信息有误', 'Has wrong details'],
  correct: ['去修改', 'Correct it'],
  dismiss: ['移出列表', 'Dismiss'],
  dismissed: ['已移出', 'Dismissed'],
})
