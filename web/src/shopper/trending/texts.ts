import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('trending', {
  trending: ['热榜', 'Trending'],
  window: ['时间范围', 'Time window'],
  live: ['实时', 'Live'],
  hour: ['小时榜', 'Last hour'],
  day: ['日榜', '24 hours'],
  liveHint: ['最近 60 分钟里，读的人最多的笔记', 'The blogs that most people read in the last 60 minutes.'],
  hourHint: ['上一个整点小时里，读的人最多的笔记', 'The blogs that most people read in the last whole hour.'],
  dayHint: ['24 小时里读的人最多的笔记，每小时更新', 'The blogs that most people read in 24 hours, ranked hourly.'],
  readers: ['{count} 人读过', '{count} reader | {count} readers'],
  none: ['这段时间还没有人读笔记', 'Nobody read a blog in this time.'],
})
