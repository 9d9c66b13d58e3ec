import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleStaff', {
  hint: ['收银员只能核销：用手机打开「我的 → 扫码核销」。', 'Cashiers can only redeem, on a phone, under Me → Redeem vouchers.'],
  none: ['这家店还没有店主或收银员', 'This shop has no owner or cashier yet'],
  count: ['共 {n} 人', '{n} person | {n} people'],
  person: ['员工', 'Person'],
  role: ['角色', 'Role'],
  addOwner: ['添加店主', 'Add owner'],
  addCashier: ['添加收银员', 'Add cashier'],
  phone: ['手机号', 'Phone'],
  phoneHint: ['对方需要先用这个手机号登录一次。', 'They must have logged in with this number once.'],
  alreadyHere: ['“{name}”已经是这家店的员工', '“{name}” already works here'],
  remove: ['移除', 'Remove'],
  confirmRemoveCashier: ['“{name}”将不能再为这家店核销。', '“{name}” will no longer be able to redeem for this shop.'],
  confirmRemoveHere: ['“{name}”将不能再为这家店核销，其他分店不受影响。', '“{name}” will no longer be able to redeem for this shop, but still for their other branches.'],
  confirmRemoveOwner: ['“{name}”将不能再管理这家店及其所有分店。', '“{name}” will no longer be able to manage this shop, or any of its branches.'],
  confirmRemoveLastOwner: [
    '“{name}”是唯一的店主。移除后，这家店及其所有分店将暂停营业，直到有新的店主。',
    '“{name}” is the only owner. This shop and all its branches will be suspended until they have a new one.',
  ],
  ownerEffect: [
    '店主可以管理该商户的所有门店。因没有店主而暂停的门店会恢复营业。',
    'An owner runs all the merchant’s branches. Those that were suspended for want of an owner will reopen.',
  ],
  alsoAt: ['其他分店', 'Also works at'],
  alsoAtHint: ['要给现有的收银员增加分店，再添加一次即可。', 'To give a cashier more branches, add them again.'],
  allBranches: ['全部分店', 'All branches'],
  comma: ['、', ', '],
})
