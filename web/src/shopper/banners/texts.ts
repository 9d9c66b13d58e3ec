import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('banners', {
  banners: ['专题活动', 'Featured'],
  period: ['活动时间：{from} 至 {to}', 'From {from} to {to}'],
  preview: ['预览：现在不在展示时间内，只有管理员能看到', 'A preview. It is not showing now, and only admins can see it.'],
  ended: ['这个活动已经结束', 'This promotion has ended.'],
  noDeals: ['这里的优惠都已下架', 'Its deals have all been withdrawn.'],
  otherDeals: ['看看附近的优惠', 'See deals near me'],
})
