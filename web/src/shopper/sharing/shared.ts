import type { Blog, DataAt, Shop } from '@/shared/api/types'
import { formatMoney } from '@/shared/format'
import { splitPictures } from '@/shared/pictures'
import type { Subject } from '@/shared/sharing/paths'
import { picturesOf } from '../sales/pictures'

export type Deal = DataAt<'/voucher/{id}'>

/** What a page is about: at most one of these. */
export interface Shared {
  deal?: Deal
  shop?: Shop
  blog?: Blog
}

/** How a page appears in a chat. */
export interface Preview {
  subject: Subject
  title: string
  description: string
  picture?: string
}

const maxDescriptionLength = 60

export function previewOf({ deal, shop, blog }: Shared): Preview | undefined {
  if (deal) {
    const description = [deal.shopName, deal.subTitle].filter(Boolean).join(' · ')
    return { subject: { kind: 'voucher', subjectId: deal.id }, title: `${formatMoney(deal.payValue)} ${deal.title}`, description, picture: picturesOf(deal)[0] }
  }
  if (shop) {
    const description = [shop.area, shop.address].filter(Boolean).join(' · ')
    return { subject: { kind: 'shop', subjectId: shop.id }, title: shop.name, description, picture: splitPictures(shop.images)[0] }
  }
  if (!blog) return undefined
  const description = [...blog.rawContent.replace(/\s+/g, ' ')].slice(0, maxDescriptionLength).join('')
  return { subject: { kind: 'blog', subjectId: blog.id }, title: blog.rawTitle, description, picture: splitPictures(blog.images)[0] }
}
