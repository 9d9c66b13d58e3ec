import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('reach', {
  reach: ['笔记数据', 'My reach'],
  period: ['时间范围', 'Period'],
  days: ['近 {n} 天', '{n} days'],
  views: ['浏览量', 'Views'],
  visitors: ['读者', 'Readers'],
  hint: ['读者人数是估算值，多天来过的人只算一次。', 'Readers are an estimate. Someone who came on several days counts once.'],
  byDay: ['每天的数据', 'Day by day'],
  day: ['日期', 'Day'],
  none: ['这段时间还没有人读你的笔记', 'Nobody read your blogs in this period.'],
  write: ['写笔记', 'Write a blog'],
})
