import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleUsers', {
  hint: ['管理员可以使用后台的全部功能，客服、审核员和财务只能用各自的部分。', 'Admins can do everything in this console. Support, moderators and finance have only their own parts.'],
  none: ['还没有用户', 'There are no users yet'],
  search: ['昵称、手机号或编号', 'Nickname, phone or ID'],
  user: ['用户', 'User'],
  phone: ['手机号', 'Phone'],
  role: ['角色', 'Role'],
  roles: ['分配角色', 'Roles'],
  rolesOf: ['“{name}”的角色', 'The roles of “{name}”'],
  joined: ['注册时间', 'Joined'],
  admin: ['管理员', 'Admin'],
  member: ['普通用户', 'Member'],
  you: ['你自己', 'you'],
  reach: ['影响力', 'Reach'],
  grant: ['设为管理员', 'Make admin'],
  revoke: ['取消管理员', 'Revoke admin'],
  confirmGrant: ['“{name}”将可以管理所有商家、订单和用户。', '“{name}” will be able to manage all shops, orders and users.'],
  confirmRevoke: ['“{name}”将不再是管理员。', '“{name}” will no longer be an admin.'],
  banned: ['已封禁', 'Banned'],
  ban: ['封禁', 'Ban'],
  liftBan: ['解除封禁', 'Lift ban'],
  confirmBan: [
    '“{name}”将在所有设备上退出，且不能再登录。已发布的内容不会因此隐藏。只有这一位店主的商家会暂停营业。',
    '“{name}” will be logged out everywhere, and cannot log in again. This hides nothing that they have published. Shops that have no other owner are suspended.',
  ],
  confirmLiftBan: ['“{name}”将可以重新登录，因封禁而暂停的商家会恢复营业。', '“{name}” will be able to log in again, and shops that the ban suspended will reopen.'],
})
