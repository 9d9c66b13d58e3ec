import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleModeration', {
  hint: [
    '被举报的笔记、评论和评价。隐藏或恢复时会通知作者。',
    'Blogs, comments and reviews that people have reported. The author is told when one is hidden or restored.',
  ],
  none: ['没有待处理的举报', 'No reports are waiting'],
  open: ['待处理', 'Open'],
  hidden: ['已隐藏', 'Hidden'],
  kept: ['已保留', 'Kept'],
  blog: ['笔记', 'Blog'],
  comment: ['评论', 'Comment'],
  review: ['评价', 'Review'],
  content: ['内容', 'Content'],
  author: ['作者', 'Author'],
  reasons: ['举报理由', 'Reasons'],
  reports: ['{n} 次举报', '{n} report | {n} reports'],
  seeInPlace: ['查看所在页面', 'See its page'],
  hide: ['隐藏', 'Hide'],
  keep: ['保留', 'Keep'],
  restore: ['恢复', 'Restore'],
  nowHidden: ['已隐藏，可在“已隐藏”中恢复', 'It is hidden, and can be restored under “Hidden”'],
  nowKept: ['内容保持公开，见“已保留”', 'It is public, and listed under “Kept”'],
  changed: [
    '内容已被作者修改，或已由其他管理员处理。本次操作未生效，请重新查看。',
    'Its author has changed it, or another admin has ruled on it. Nothing was done, so look at it again.',
  ],
  banAuthor: ['封禁作者', 'Ban author'],
  wordsHint: [
    '含有这些词的内容不能发布。已发布的内容不受影响。',
    'Nobody can publish a text that has one of these words. What is already published stays.',
  ],
  wordsLabel: ['屏蔽词，每行一个', 'Words, one a line'],
  wordsRule: [
    '不区分大小写和全半角，夹在中间的符号会被忽略。每个词最多 32 个字符，最多 5000 个。',
    'Case, character width and symbols in between are ignored. At most 5,000 words, of 32 characters each.',
  ],
  wordCount: ['共 {n} 个', '{n} word | {n} words'],
})
