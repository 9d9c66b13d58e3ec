// Between a shop and the fields of its form.
import { site } from '@/shared/site'
import type { ShopRow } from '../types'

export interface ShopForm extends Record<'name' | 'area' | 'address' | 'phone' | 'openHours' | 'images', string> {
  typeId?: number
  x?: number
  y?: number
  avgPrice?: number
}

export function formOf(shop: Partial<ShopRow> = {}): ShopForm {
  return {
    name: shop.name ?? '',
    typeId: shop.typeId,
    area: shop.area ?? '',
    address: shop.address ?? '',
    x: shop.x ?? site().x,
    y: shop.y ?? site().y,
    phone: shop.phone ?? '',
    openHours: shop.openHours ?? '',
    avgPrice: shop.avgPrice,
    images: shop.images ?? '',
  }
}

/** An edit keeps what it leaves out, and zero takes the price away. */
export function patchOf(changes: Partial<ShopForm>): Partial<ShopForm> {
  return 'avgPrice' in changes ? { ...changes, avgPrice: changes.avgPrice ?? 0 } : changes
}
