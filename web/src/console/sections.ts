import {
  Bell, Calendar, ChatDotSquare, DataLine, Document, DocumentChecked, Filter, FirstAidKit, Flag, Histogram, Menu, MessageBox, Money, Odometer,
  OfficeBuilding, Postcard, Present, Service, Shop, Stamp, Ticket, Tickets, TrendCharts, Upload, User, View, Wallet, Warning,
  Share,
} from '@element-plus/icons-vue'
import type { Component } from 'vue'
import { actsAs, type Capacity } from '@/shared/session'
import type { words } from './texts'

type Word = Parameters<typeof words>[0]

interface Section {
  path: string
  text: Word
  icon: Component
  /** Who may open it beside an admin. */
  openTo: Capacity[]
}

interface Group {
  text: Word
  sections: Section[]
}

export const groups: Group[] = [
  {
    text: 'dailyGroup',
    sections: [
      { path: '/console/overview', text: 'overview', icon: Odometer, openTo: ['owner', 'support', 'moderator', 'finance'] },
      { path: '/console/desk', text: 'desk', icon: Service, openTo: ['support'] },
      { path: '/console/orders', text: 'orders', icon: Tickets, openTo: ['owner', 'support', 'finance'] },
      { path: '/console/reviews', text: 'reviews', icon: ChatDotSquare, openTo: ['owner'] },
    ],
  },
  {
    text: 'marketingGroup',
    sections: [
      { path: '/console/vouchers', text: 'vouchers', icon: Ticket, openTo: ['owner'] },
      { path: '/console/live', text: 'live', icon: DataLine, openTo: ['owner'] },
      { path: '/console/lotteries', text: 'lotteries', icon: Present, openTo: ['owner'] },
      { path: '/console/banners', text: 'banners', icon: Calendar, openTo: [] },
      { path: '/console/announcements', text: 'announcements', icon: Bell, openTo: ['owner'] },
    ],
  },
  {
    text: 'moneyGroup',
    sections: [
      { path: '/console/statements', text: 'statements', icon: Money, openTo: ['owner', 'finance'] },
      { path: '/console/problems', text: 'problems', icon: FirstAidKit, openTo: ['finance'] },
      { path: '/console/bills', text: 'bills', icon: DocumentChecked, openTo: ['finance'] },
      { path: '/console/payouts', text: 'payouts', icon: Wallet, openTo: ['finance'] },
    ],
  },
  {
    text: 'shopsGroup',
    sections: [
      { path: '/console/shops', text: 'shops', icon: Shop, openTo: ['owner'] },
      { path: '/console/merchants', text: 'merchants', icon: OfficeBuilding, openTo: ['owner', 'finance'] },
      { path: '/console/staff', text: 'staff', icon: Postcard, openTo: ['owner'] },
      { path: '/console/applications', text: 'applications', icon: Stamp, openTo: [] },
      { path: '/console/shop-types', text: 'shopTypes', icon: Menu, openTo: [] },
      { path: '/console/import', text: 'importShops', icon: Upload, openTo: [] },
    ],
  },
  {
    text: 'communityGroup',
    sections: [
      { path: '/console/users', text: 'users', icon: User, openTo: ['moderator'] },
      { path: '/console/moderation', text: 'moderation', icon: Flag, openTo: ['moderator'] },
      { path: '/console/shop-reports', text: 'shopReports', icon: Warning, openTo: ['moderator'] },
      { path: '/console/blocked-words', text: 'blockedWords', icon: Filter, openTo: ['moderator'] },
    ],
  },
  {
    text: 'recordsGroup',
    sections: [
      { path: '/console/trends', text: 'trends', icon: TrendCharts, openTo: ['owner', 'finance'] },
      { path: '/console/audience', text: 'audience', icon: View, openTo: ['owner'] },
      { path: '/console/shares', text: 'shares', icon: Share, openTo: ['owner'] },
      { path: '/console/traffic', text: 'siteAudience', icon: Histogram, openTo: [] },
      { path: '/console/trail', text: 'trail', icon: Document, openTo: ['owner'] },
      { path: '/console/dead-letters', text: 'deadLetters', icon: MessageBox, openTo: [] },
    ],
  },
]

const sections = groups.flatMap((group) => group.sections)

export function sectionAt(path: string): Section | undefined {
  return sections.find((section) => path.startsWith(section.path))
}

/** Screens under a section that fewer people may open. */
const innerScreens: Pick<Section, 'path' | 'openTo'>[] = [
  { path: '/console/orders/', openTo: ['support', 'finance'] },
  { path: '/console/users/', openTo: [] },
]

/** Who may open that address beside an admin. */
export function openersOf(path: string): Capacity[] {
  const inner = innerScreens.find((screen) => path.startsWith(screen.path) && path !== screen.path)
  return (inner ?? sectionAt(path))?.openTo ?? []
}

export function mayOpen(path: string): boolean {
  return actsAs(...openersOf(path))
}
