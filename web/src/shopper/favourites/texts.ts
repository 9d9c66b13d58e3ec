import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('favourites', {
  favourite: ['收藏', 'Favourite'],
  favourites: ['我的收藏', 'Favourites'],
  added: ['已收藏，可在「我的」查看', 'Added to your favourites, under Me'],
  removed: ['已取消收藏', 'Removed from your favourites'],
  remove: ['取消收藏', 'Remove'],
  show: ['收藏的类别', 'Kind of favourites'],
  shop: ['商家', 'Shops'],
  voucher: ['优惠', 'Deals'],
  blog: ['笔记', 'Blogs'],
  shopNone: ['还没有收藏商家，在商家页点星星即可收藏', 'No favourite shops yet. Tap the star on a shop’s page.'],
  voucherNone: ['还没有收藏优惠，在优惠页点星星即可收藏', 'No favourite deals yet. Tap the star on a deal’s page.'],
  blogNone: ['还没有收藏笔记，在笔记页点星星即可收藏', 'No favourite blogs yet. Tap the star on a blog’s page.'],
  browse: ['去逛逛', 'Browse'],
})
