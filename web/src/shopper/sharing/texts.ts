import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('sharing', {
  link: ['链接', 'Link'],
  copy: ['复制链接', 'Copy the link'],
  copyByHand: ['没能自动复制，请长按或选中上面的链接来复制。', 'It could not be copied for you. Select the link above and copy it.'],
  useMenu: ['点右上角的「···」，发送给朋友或分享到朋友圈。', 'Tap “···” at the top right to send it to a chat or to Moments.'],
  makePoster: ['生成海报', 'Make a poster'],
  makeCounterCard: ['生成柜台立牌', 'Make a counter card'],
  lacksMe: ['没能取得你的分享码，这个链接带来的访问和订单不会记在你名下。', 'Your code could not be fetched, so what this link brings will not be under your name.'],
  addMe: ['重新获取分享码', 'Fetch my code again'],
  carriesMe: ['链接带有你的分享码，商家和平台能看到你的昵称和它带来的访问、订单。', 'The link carries your code: the shop and the site see your nickname, and the visits and orders that it brings.'],
})
