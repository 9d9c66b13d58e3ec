import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleStaff', {
  hint: ['收银员只能核销：用手机打开「我的 → 扫码核销」。', 'Cashiers can only redeem, on a phone, under Me → Redeem vouchers.'],
  none: ['这家店还没有店主或收银员', 'This shop has no owner or cashier yet'],
  count: ['共 {n} 人', '{n} person | {n} people'],
  person: ['员工', 'Person'],
  role: ['角色', 'Role'],
  add: ['添加收银员', 'Add cashier'],
  phone: ['手机号', 'Phone'],
  phoneHint: ['对方需要先用这个手机号登录一次。', 'They must have logged in with this number once.'],
  alreadyHere: ['“{name}”已经是这家店的员工', '“{name}” already works here'],
  remove: ['移除', 'Remove'],
  confirmRemoveCashier: ['“{name}”将不能再为这家店核销。', '“{name}” will no longer be able to redeem for this shop.'],
  confirmRemoveOwner: ['“{name}”将不能再管理这家店。', '“{name}” will no longer be able to manage this shop.'],
})
