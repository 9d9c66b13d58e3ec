import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('home', {
  slogan: ['发现家门口的好去处', 'Good places, just around the corner'],
  categories: ['分类', 'Categories'],
  sales: ['限时秒杀', 'Flash sales'],
  allSales: ['全部', 'See all'],
  checkIn: ['签到', 'Check in'],
  blogs: ['邻居们在推荐', "Neighbours' picks"],
  noBlogs: ['还没有笔记，来写第一篇吧', 'No blogs yet. Write the first one.'],
  noCategories: ['还没有商家分类', 'No categories yet'],
  order: ['笔记排序', 'Order of the blogs'],
  popular: ['热门', 'Popular'],
  forYou: ['为你推荐', 'For you'],
  trending: ['热榜', 'Trending'],
  trendingHint: ['大家都在读', 'Most read now'],
  lotteries: ['免费抽奖', 'Lotteries'],
  lotteriesHint: ['试试手气', 'Win a voucher'],
})
