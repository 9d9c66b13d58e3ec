// The router imports this file when an address under /console is first opened, and adds these routes.
import type { RouteRecordRaw } from 'vue-router'

export const routes: RouteRecordRaw[] = [
  {
    path: '/console',
    component: () => import('./ConsoleLayout.vue'),
    meta: { needsLogin: true },
    children: [
      { path: '', redirect: '/console/overview' },
      { path: 'overview', component: () => import('./overview/OverviewScreen.vue') },
      { path: 'desk', component: () => import('./desk/DeskScreen.vue') },
      { path: 'live', component: () => import('./live/SalesScreen.vue') },
      {
        path: 'live/:id(\\d+)',
        component: () => import('./live/LiveScreen.vue'),
        props: (route) => ({ id: Number(route.params.id) }),
      },
      { path: 'trends', component: () => import('./trends/TrendsScreen.vue') },
      { path: 'audience', component: () => import('./audience/ShopAudienceScreen.vue') },
      { path: 'traffic', component: () => import('./audience/SiteAudienceScreen.vue') },
      { path: 'lotteries', component: () => import('./lotteries/LotteriesScreen.vue') },
      { path: 'announcements', component: () => import('./announcements/AnnouncementsScreen.vue') },
      { path: 'vouchers', component: () => import('./vouchers/VouchersScreen.vue') },
      { path: 'orders', component: () => import('./orders/OrdersScreen.vue') },
      { path: 'orders/:id(\\d+)', component: () => import('./orders/story/OrderScreen.vue'), props: true },
      { path: 'statements', component: () => import('./statements/StatementsScreen.vue') },
      { path: 'reviews', component: () => import('./reviews/ReviewsScreen.vue') },
      { path: 'shops', component: () => import('./shops/ShopsScreen.vue') },
      { path: 'merchants', component: () => import('./merchants/MerchantsScreen.vue') },
      { path: 'staff', component: () => import('./staff/StaffScreen.vue') },
      { path: 'trail', component: () => import('./trail/TrailScreen.vue') },
      { path: 'applications', component: () => import('./applications/ApplicationsScreen.vue') },
      { path: 'shop-reports', component: () => import('./shop-reports/ShopReportsScreen.vue') },
      { path: 'shop-types', component: () => import('./shop-types/ShopTypesScreen.vue') },
      { path: 'import', component: () => import('./import/ImportScreen.vue') },
      { path: 'moderation', component: () => import('./moderation/ModerationScreen.vue') },
      { path: 'blocked-words', component: () => import('./moderation/BlockedWordsScreen.vue') },
      { path: 'dead-letters', component: () => import('./dead-letters/DeadLettersScreen.vue') },
      { path: 'users', component: () => import('./users/UsersScreen.vue') },
      {
        path: 'users/:id(\\d+)/reach',
        component: () => import('./audience/ReachScreen.vue'),
        props: (route) => ({ id: Number(route.params.id) }),
      },
    ],
  },
]
