import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('search', {
  search: ['搜索', 'Search'],
  prompt: ['搜索商家和笔记', 'Search shops and blogs'],
  recent: ['最近搜索', 'Recent searches'],
  clearRecent: ['清空', 'Clear'],
  browse: ['按分类逛逛', 'Browse by category'],
  hot: ['热门搜索', 'Hot searches'],
  period: ['时间范围', 'Period'],
  days: ['近 {n} 天', '{n} days'],
  today: ['今天', 'Today'],
  noHot: ['还没有人搜索', 'Nobody has searched yet.'],
  searchers: ['{count} 人', '{count} person | {count} people'],
  results: ['搜索结果', 'Results'],
  shops: ['商家', 'Shops'],
  blogs: ['笔记', 'Blogs'],
  noShops: ['没有找到与「{term}」相关的商家', 'No shop matches “{term}”'],
  noBlogs: ['没有找到与「{term}」相关的笔记', 'No blog matches “{term}”'],
})
