import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('comments', {
  comments: ['评论', 'Comments'],
  none: ['还没有评论，来说两句', 'No comments yet. Say something.'],
  write: ['写评论', 'Write a comment'],
  logInToWrite: ['登录后评论', 'Log in to comment'],
  send: ['发送', 'Send'],
  reply: ['回复', 'Reply'],
  replyTo: ['回复 {name}', 'Reply to {name}'],
  answering: ['回复 {name}：', 'To {name}: '],
  showReplies: ['展开 {n} 条回复', 'Show {n} reply | Show {n} replies'],
  noReplies: ['回复已被删除', 'The replies have been deleted.'],
  author: ['作者', 'Author'],
  formerUser: ['已注销用户', 'Former user'],
  confirmDelete: ['删除这条评论？', 'Delete this comment?'],
})
