import { defineTexts } from '@/shared/i18n'
import type { ShopRow, Tone } from '../types'

export type ShopStatus = ShopRow['status']

export const statusTones: Record<ShopStatus, Tone> = { open: 'success', suspended: 'warning', closed: 'info' }
export const shopStatuses = Object.keys(statusTones) as ShopStatus[]

export const shopStatusName = defineTexts<ShopStatus | 'merged'>('shopStatus', {
  open: ['正常营业', 'Open'],
  suspended: ['暂停营业', 'Suspended'],
  closed: ['已关店', 'Closed'],
  merged: ['已合并', 'Merged'],
})

/** What follows from giving a shop that status. */
export const statusEffect = defineTexts<ShopStatus>('shopStatusEffect', {
  open: [
    '商家回到列表、搜索和地图，恢复销售。已退款或已取消的订单不会恢复。',
    'The shop returns to lists, search and the map, and sells again. Orders that were refunded or cancelled stay so.',
  ],
  suspended: [
    '商家从列表、搜索和地图中消失，并停止销售。已售出的券仍可使用或退款。',
    'The shop leaves lists, search and the map, and sells nothing. What was sold can still be used or refunded.',
  ],
  closed: [
    '所有未使用的订单都会退款或取消，并通知买家，无法撤销；其他分店仍可使用的订单除外。商家从列表、搜索和地图中消失，页面注明已关店，笔记和评价保留。',
    'Every unused order is refunded or cancelled and its buyer is told, unless another branch still takes it. That cannot be undone. The shop leaves lists, search and the map. Its page says that it has closed, and keeps its blogs and reviews.',
  ],
})
