import { defineTexts } from '@/shared/i18n'

/** The texts that several of the console's screens share. */
export const words = defineTexts('console', {
  console: ['管理后台', 'Console'],
  sections: ['后台导航', 'Console sections'],
  live: ['秒杀实况', 'Live sales'],
  vouchers: ['优惠券与秒杀', 'Vouchers & sales'],
  orders: ['订单', 'Orders'],
  shops: ['商家', 'Shops'],
  shopTypes: ['商家分类', 'Shop types'],
  users: ['用户', 'Users'],
  toApp: ['返回前台', 'Back to the app'],
  logOut: ['退出登录', 'Log out'],
  otherAccount: ['换个账号', 'Use another account'],
  adminsOnly: ['仅限管理员', 'For admins only'],
  askAnAdmin: ['当前账号不是管理员。如需权限，请联系现有管理员。', 'This account is not an admin. An admin can make it one.'],
  name: ['名称', 'Name'],
  shop: ['商家', 'Shop'],
  voucher: ['优惠券', 'Voucher'],
  status: ['状态', 'Status'],
  actions: ['操作', 'Actions'],
  findShop: ['输入名称查找商家', 'Type to find a shop'],
  noMatch: ['没有符合条件的结果', 'Nothing matches these filters'],
  clearFilters: ['清除筛选', 'Clear filters'],
  rows: ['共 {n} 条', '{n} row | {n} rows'],
  manyRows: ['至少 {n} 条，请用筛选缩小范围', '{n} rows or more; filters reach the rest'],
  required: ['请填写此项', 'This is required'],
  outcomeUnknown: [
    '可能已经保存成功，请先查看列表再重试。',
    'It may have been saved all the same. Check the list before you try again.',
  ],
})
