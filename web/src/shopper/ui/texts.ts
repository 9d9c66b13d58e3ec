import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('ui', {
  loadMore: ['加载更多', 'Load more'],
  theEnd: ['没有更多了', 'No more to show'],
  previousPicture: ['上一张', 'Previous picture'],
  nextPicture: ['下一张', 'Next picture'],
  enlarge: ['放大第 {n} 张图片', 'Enlarge picture {n}'],
  days: ['{n}天', '{n}d'],
  share: ['分享', 'Share'],
  linkCopied: ['链接已复制', 'Link copied'],
  copyByHand: ['请复制地址栏中的链接', 'Copy the link from the address bar'],
  copyByMenu: ['请点右上角的「···」来分享', 'Tap “···” at the top right to share it'],
  giveUp: ['不再重发', 'Do not send it again'],
  confirmGiveUp: ['它可能已经成功，放弃并不会撤销它。{advice}', 'It may have gone through, and giving up does not undo it. {advice}'],
  lookFirst: ['再次提交前，请先看看是否已经生效。', 'See whether it did before you send another.'],
  giveUpAnyway: ['仍然放弃', 'Give up anyway'],
  support: ['平台客服', 'Support'],
  callSupport: ['客服电话 {phone}', 'Call support on {phone}'],
  writeToSupport: ['在线客服', 'Contact support online'],
  views: ['{count} 次浏览', '{count} view | {count} views'],
})
