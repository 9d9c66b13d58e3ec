import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('subscriptions', {
  subscriptions: ['我的订阅', 'My subscriptions'],
  show: ['显示', 'Show'],
  news: ['动态', 'News'],
  shops: ['商家', 'Shops'],
  shopNews: ['商家动态', 'News'],
  allNews: ['全部动态', 'All news'],
  subscribe: ['订阅', 'Subscribe'],
  subscribed: ['已订阅', 'Subscribed'],
  subscribers: ['{count} 人订阅', '{count} subscriber | {count} subscribers'],
  announcement: ['公告', 'Announcement'],
  voucher: ['新优惠', 'New voucher'],
  lottery: ['抽奖', 'Lottery'],
  noShopNews: ['还没有动态。订阅后，公告和新优惠会通知你', 'No news yet. Subscribers hear of announcements and new vouchers.'],
  noNews: ['你订阅的商家发布动态后，会出现在这里', 'News from the shops you subscribe to shows up here.'],
  noShops: ['还没有订阅商家', 'You have not subscribed to a shop yet.'],
  browse: ['逛逛附近', 'Browse shops nearby'],
})
