import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleAnnouncements', {
  hint: ['订阅者会收到公告、新优惠券和抽奖的消息。', 'Subscribers are notified of announcements, new vouchers and lotteries.'],
  news: ['商家动态', "The shop's news"],
  subscribers: ['{n} 人订阅', '{n} subscriber | {n} subscribers'],
  manySubscribers: ['至少 {n} 人订阅', '{n} subscribers or more'],
  none: ['还没有动态', 'No news yet'],
  create: ['发布公告', 'New announcement'],
  post: ['发布', 'Post'],
  text: ['内容', 'Text'],
  textHint: ['发布后立即通知订阅者。每天最多 10 条。', 'Subscribers are notified at once. A shop can post 10 a day.'],
  kind: ['类型', 'Kind'],
  time: ['时间', 'Posted'],
  announcement: ['公告', 'Announcement'],
  voucher: ['新优惠券', 'New voucher'],
  lottery: ['抽奖', 'Lottery'],
  confirmDelete: ['这条公告也会从订阅者的消息中撤回。', "The announcement also leaves the subscribers' notifications."],
})
