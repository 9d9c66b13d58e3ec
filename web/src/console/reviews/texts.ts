import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleReviews', {
  hint: ['回复是公开的，顾客会收到通知。', 'Replies are public, and the writer is told of them.'],
  none: ['这家店还没有收到评价', 'Nobody has written a review of this shop yet'],
  noMore: ['没有更早的评价了', 'There are no older reviews'],
  count: ['{n} 条评价', 'from {n} rating | from {n} ratings'],
  reply: ['回复', 'Reply'],
  editReply: ['修改回复', 'Edit reply'],
  removeReply: ['删除回复', 'Remove reply'],
  confirmRemoveReply: ['删除给“{name}”的回复？', 'Remove the reply to “{name}”?'],
  replyTo: ['回复“{name}”', 'Reply to “{name}”'],
  yourReply: ['回复内容', 'Your reply'],
  publish: ['发布回复', 'Publish reply'],
  publishAnyway: ['仍然发布', 'Publish anyway'],
  changed: ['顾客刚刚修改了评价，上方是最新内容。你的回复还没有发布。', 'The writer has changed the review, and it now reads as above. Your reply is not published yet.'],
  remove: ['删除评价', 'Delete review'],
  confirmRemove: ['删除“{name}”的评价？店铺评分会随之更新，且不能恢复。', 'Delete the review by “{name}” for good? The score of the shop follows.'],
  newer: ['较新', 'Newer'],
  older: ['较早', 'Older'],
  page: ['第 {n} 页', 'Page {n}'],
})
