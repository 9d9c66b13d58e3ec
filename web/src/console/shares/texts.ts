import { defineTexts } from '@/shared/i18n'
import type { Medium, Subject } from '@/shared/sharing/paths'

export const t = defineTexts('consoleShares', {
  hint: [
    '每个链接、每位分享人带来了什么。打开链接后 7 天内下的单计入，包括待付款的；已取消、已退款和失败的不计。',
    'What each link and person brought. An order counts if it follows the link within 7 days, paid or not yet, and is not cancelled, refunded or failed.',
  ],
  view: ['查看方式', 'View'],
  links: ['按链接', 'By link'],
  people: ['按分享人', 'By person'],
  allShops: ['全部商家', 'All shops'],
  page: ['分享的页面', 'Page shared'],
  gone: ['已删除', 'Removed'],
  sharer: ['分享人', 'Shared by'],
  medium: ['方式', 'As a'],
  visitors: ['访客', 'Visitors'],
  amount: ['订单金额', 'Amount'],
  none: ['这段时间没有人通过分享而来', 'No shared link brought anyone in this period'],
  cardHint: ['按 A6（105 × 148 毫米）打印。扫码而来的访客和订单，记在「分享效果」里你的名下。', 'It prints at A6, 105 × 148 mm. The visitors and orders that it brings are under your name in Sharing.'],
})

export const kindName = defineTexts<Subject['kind']>('consoleShareKind', {
  voucher: ['优惠', 'Deal'],
  shop: ['商家', 'Shop'],
  blog: ['笔记', 'Blog'],
})

export const mediumName = defineTexts<Medium>('consoleShareMedium', {
  link: ['链接', 'Link'],
  poster: ['海报', 'Poster'],
  counter: ['柜台立牌', 'Counter card'],
})
