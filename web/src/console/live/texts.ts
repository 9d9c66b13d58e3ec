import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleLive', {
  hint: ['进行中和即将开始的秒杀，点开查看实况。', 'Running and coming flash sales. Open one to watch it.'],
  none: ['现在没有进行中或即将开始的秒杀', 'No flash sale is running or coming'],
  allSales: ['全部秒杀', 'All flash sales'],
  accepted: ['已受理', 'Accepted'],
  stored: ['已入库', 'Stored'],
  left: ['剩余', 'Left'],
  backlog: ['积压', 'Backlog'],
  acceptedHint: ['Redis 已接受的订单', 'Orders that Redis took'],
  storedHint: ['已写入 MySQL', 'Written to MySQL'],
  leftHint: ['总库存 {total}', 'Of a stock of {total}'],
  backlogHint: ['等待写入', 'Waiting to be written'],
  taken: ['已抢 {percent}%', '{percent}% taken'],
  chart: ['实时走势', 'As it happens'],
  chartHint: ['每秒更新，保留打开本页后的最近五分钟', 'Updated every second; keeps up to five minutes'],
  chartLabel: ['上方四个数字随时间变化的折线图', 'A line chart of the four figures above, over time'],
  stale: ['数字已停止更新，正在重试：{reason}', 'The figures are not updating; trying again. {reason}'],
})
