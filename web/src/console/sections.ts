import {
  Bell, ChatDotSquare, DataLine, Document, Filter, Flag, Histogram, Menu, MessageBox, Money, OfficeBuilding, Postcard, Present, Shop, Stamp,
  Ticket, Tickets, TrendCharts, Upload, User, View, Warning,
} from '@element-plus/icons-vue'
import type { Component } from 'vue'
import { isAdmin } from '@/shared/session'
import type { words } from './texts'

interface Section {
  path: string
  text: Parameters<typeof words>[0]
  icon: Component
  adminsOnly?: boolean
}

export const sections: Section[] = [
  { path: '/console/live', text: 'live', icon: DataLine },
  { path: '/console/trends', text: 'trends', icon: TrendCharts },
  { path: '/console/audience', text: 'audience', icon: View },
  { path: '/console/vouchers', text: 'vouchers', icon: Ticket },
  { path: '/console/lotteries', text: 'lotteries', icon: Present },
  { path: '/console/announcements', text: 'announcements', icon: Bell },
  { path: '/console/orders', text: 'orders', icon: Tickets },
  { path: '/console/statements', text: 'statements', icon: Money },
  { path: '/console/reviews', text: 'reviews', icon: ChatDotSquare },
  { path: '/console/shops', text: 'shops', icon: Shop },
  { path: '/console/merchants', text: 'merchants', icon: OfficeBuilding },
  { path: '/console/staff', text: 'staff', icon: Postcard },
  { path: '/console/trail', text: 'trail', icon: Document },
  { path: '/console/traffic', text: 'siteAudience', icon: Histogram, adminsOnly: true },
  { path: '/console/applications', text: 'applications', icon: Stamp, adminsOnly: true },
  { path: '/console/shop-reports', text: 'shopReports', icon: Warning, adminsOnly: true },
  { path: '/console/shop-types', text: 'shopTypes', icon: Menu, adminsOnly: true },
  { path: '/console/import', text: 'importShops', icon: Upload, adminsOnly: true },
  { path: '/console/users', text: 'users', icon: User, adminsOnly: true },
  { path: '/console/moderation', text: 'moderation', icon: Flag, adminsOnly: true },
  { path: '/console/blocked-words', text: 'blockedWords', icon: Filter, adminsOnly: true },
  { path: '/console/dead-letters', text: 'deadLetters', icon: MessageBox, adminsOnly: true },
]

export function sectionAt(path: string): Section | undefined {
  return sections.find((section) => path.startsWith(section.path))
}

export function mayOpen(section?: Section): boolean {
  return isAdmin.value || !section?.adminsOnly
}
