import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('reviews', {
  reviews: ['评价', 'Reviews'],
  none: ['还没有人写评价，来写第一条吧', 'Nobody has written a review here yet.'],
  all: ['查看全部评价', 'See all reviews'],
  write: ['写评价', 'Write a review'],
  editMine: ['修改我的评价', 'Edit my review'],
  mine: ['我', 'You'],
  rating: ['总体评分', 'Your rating'],
  stars: ['{n} 星', '{n} star | {n} stars'],
  verdict0: ['点星星打分', 'Tap a star'],
  verdict1: ['很差', 'Terrible'],
  verdict2: ['较差', 'Poor'],
  verdict3: ['一般', 'Fair'],
  verdict4: ['满意', 'Good'],
  verdict5: ['超赞', 'Excellent'],
  text: ['评价内容', 'Your review'],
  textHint: ['味道、环境、服务怎么样？', 'What was good, and what could be better?'],
  publish: ['发布', 'Publish'],
  published: ['评价已发布', 'Your review is published'],
  confirmDelete: ['删除这条评价？', 'Delete your review?'],
  pictures: ['图片', 'Pictures'],
})
