import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleAudience', {
  shopHint: ['有多少人看过商家主页。', "How many people looked at the shop's page."],
  siteHint: ['首页、商家和笔记的访问情况。', 'Visits to the home screen, shops and blogs.'],
  reachOf: ['{name} 的影响力', 'Reach of {name}'],
  reachHint: ['此人所有笔记的浏览量和读者。', "The views and readers of all this person's blogs."],
  views: ['浏览量（PV）', 'Views (PV)'],
  viewsHint: ['每次打开都计入', 'Every opening counts'],
  unique: ['独立访客', 'Unique visitors'],
  uniqueHint: ['本期内每人只算一次，估算值', 'Each person once; an estimate'],
  visitors: ['访客（UV）', 'Visitors (UV)'],
  daily: ['日均访客', 'Visitors a day'],
  dailyHint: ['本期平均', 'On average'],
  busiest: ['单日最高浏览量', 'Most views in a day'],
  byDay: ['每天的浏览量和访客', 'Views and visitors by day'],
  chart: ['每天浏览量和访客的图表', 'A chart of the views and visitors each day'],
  none: ['本期没有访问', 'Nobody came in this period'],
})
