import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('sharing', {
  link: ['链接', 'Link'],
  copy: ['复制链接', 'Copy the link'],
  copyByHand: ['没能自动复制，请长按或选中上面的链接来复制。', 'It could not be copied for you. Select the link above and copy it.'],
  useMenu: ['点右上角的「···」，发送给朋友或分享到朋友圈。', 'Tap “···” at the top right to send it to a chat or to Moments.'],
  makePoster: ['生成海报', 'Make a poster'],
  makeCounterCard: ['生成柜台立牌', 'Make a counter card'],
  carriesMe: ['链接带有你的分享码，商家和平台能看到你的昵称和它带来的访问、订单。', 'The link carries your code: the shop and the site see your nickname, and the visits and orders that it brings.'],
})
