import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleTrends', {
  hint: ['每天的销售和评价。', 'Sales and reviews, day by day.'],
  reviews: ['新评价', 'New reviews'],
  reviewsHint: ['本期写下的评价', 'Written in this period'],
  average: ['平均星级', 'Average stars'],
  averageHint: ['按本期的评价计算', 'Of those reviews'],
  sales: ['销售额（元）', 'Sales (yuan)'],
  salesChart: ['每天售出和核销金额的图表', 'A chart of the amounts sold and redeemed each day'],
  noSales: ['本期没有销售', 'Nothing was sold or redeemed in this period'],
  rating: ['评分', 'Rating'],
  ratingChart: ['每天平均星级的图表', 'A chart of the average stars each day'],
  noReviews: ['本期没有新评价', 'No review was written in this period'],
  dayAverage: ['当天平均', 'That day'],
  runningAverage: ['本期累计平均', 'Period so far'],
})
