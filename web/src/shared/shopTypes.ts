import { api, dataOf } from './api/client'
import type { ShopType } from './api/types'
import { language } from './i18n'
import { type Load, useLoad } from './useLoad'

// A type has one name. These are the ones that hm-dianping and the demo come with.
const englishNames = new Map([
  ['美食', 'Food'],
  ['KTV', 'Karaoke'],
  ['丽人·美发', 'Hair'],
  ['美睫·美甲', 'Nails'],
  ['按摩·足疗', 'Massage'],
  ['美容SPA', 'Spa'],
  ['亲子游乐', 'Kids'],
  ['酒吧', 'Bars'],
  ['轰趴馆', 'Parties'],
  ['健身运动', 'Fitness'],
])

export function shopTypeName(type: Pick<ShopType, 'name'>): string {
  return (language.value === 'en' && englishNames.get(type.name)) || type.name
}

export function useShopTypes(): Load<ShopType[]> {
  return useLoad(() => dataOf(api.GET('/shop-type/list')))
}
