import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('layout', {
  navigation: ['主导航', 'Main navigation'],
  home: ['首页', 'Home'],
  nearby: ['附近', 'Nearby'],
  deals: ['优惠', 'Deals'],
  sales: ['秒杀', 'Flash sales'],
  post: ['写笔记', 'Write'],
  feed: ['关注', 'Feed'],
  me: ['我的', 'Me'],
  cart: ['购物车', 'Cart'],
  cartCount: ['购物车，{n} 张券', 'Cart, {n} voucher | Cart, {n} vouchers'],
  inbox: ['消息', 'Notifications'],
  inboxCount: ['消息，{n} 条未读', 'Notifications, {n} unread'],
  logIn: ['登录', 'Log in'],
  search: ['搜索商家、优惠和笔记', 'Search shops, deals and blogs'],
  terms: ['用户协议', 'Terms of use'],
  privacy: ['隐私政策', 'Privacy policy'],
  unpublished: ['本站尚未发布此内容', 'This site has not published one yet.'],
  notFound: ['页面不存在', 'Page not found'],
  notFoundHint: ['这条巷子走不通，回首页看看吧', 'This lane leads nowhere.'],
  goHome: ['回首页', 'Go to the home page'],
})
