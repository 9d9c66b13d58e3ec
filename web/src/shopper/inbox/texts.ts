import type { Notice } from '@/shared/api/types'
import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('inbox', {
  inbox: ['消息', 'Notifications'],
  none: ['还没有消息', 'No notifications yet'],
  times: ['共 {n} 条，这是最新一条', 'The latest of {n}'],
  manyTimes: ['至少 {n} 条，这是最新一条', 'The latest of {n} or more'],
  unread: ['未读', 'Unread'],
  markAllRead: ['全部已读', 'Mark all as read'],
  andOthers: ['{name} 和另外 {n} 人', '{name} and {n} other | {name} and {n} others'],
})

export const sentence = defineTexts<Notice['kind']>('notice', {
  order_paid: ['「{detail}」付款成功，可以到店使用了', '“{detail}” is paid for and ready to use'],
  order_used: ['「{detail}」已核销', '“{detail}” has been redeemed'],
  order_cancelled: ['「{detail}」的订单已取消', 'Your order for “{detail}” was cancelled'],
  order_expired: ['「{detail}」的订单已超时', 'Your order for “{detail}” has expired'],
  order_refunding: ['「{detail}」正在退款', '“{detail}” is being refunded'],
  order_refunded: ['「{detail}」已退款', '“{detail}” has been refunded'],
  order_failed: ['「{detail}」未能下单成功', 'Your order for “{detail}” did not go through'],
  late_payment: ['「{detail}」的付款晚于订单关闭，将原路退回', 'Your payment for “{detail}” came too late, and is being returned'],
  restocked: ['「{detail}」又有货了', '“{detail}” is available again'],
  like: ['{name} 赞了你的笔记：{detail}', '{name} liked your blog: {detail}'],
  comment: ['{name} 评论了你的笔记：{detail}', '{name} commented on your blog: {detail}'],
  comment_reply: ['{name} 回复了你的评论：{detail}', '{name} replied to your comment: {detail}'],
  follower: ['{name} 关注了你', '{name} now follows you'],
  review: ['{name} 评价了「{detail}」', '{name} reviewed {detail}'],
  review_reply: ['商家回复了你的评价：{detail}', 'The shop replied to your review: {detail}'],
  application_approved: ['「{detail}」的入驻申请已通过', 'Your application for {detail} was approved'],
  application_rejected: ['「{detail}」的入驻申请未通过', 'Your application for {detail} was rejected'],
  made_cashier: ['{name} 已把你设为「{detail}」的收银员', '{name} made you a cashier at {detail}'],
  announcement: ['商家公告：{detail}', 'Announcement: {detail}'],
  new_voucher: ['新优惠：{detail}', 'New voucher: {detail}'],
  new_lottery: ['新抽奖：{detail}', 'New lottery: {detail}'],
  sale_opening: ['开售提醒：「{detail}」', 'Your reminder: the sale of “{detail}” is opening'],
  lottery_won: ['恭喜，你抽中了「{detail}」', 'You won “{detail}” in a lottery'],
  content_hidden: ['你发布的内容已被管理员隐藏：{detail}', 'An admin has hidden something that you wrote: {detail}'],
  content_restored: ['你发布的内容已恢复显示：{detail}', 'Something that you wrote is shown again: {detail}'],
})
