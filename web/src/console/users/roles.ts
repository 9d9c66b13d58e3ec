import type { Role } from '@/shared/api/types'
import { defineTexts } from '@/shared/i18n'

export const roles: Role[] = ['support', 'moderator', 'finance']

export const roleName = defineTexts<Role>('consoleRole', {
  support: ['客服', 'Support'],
  moderator: ['审核员', 'Moderator'],
  finance: ['财务', 'Finance'],
})

export const roleScope = defineTexts<Role>('consoleRoleScope', {
  support: ['查找用户和订单，撤销核销、退款、取消、延期，更换手机号。', 'Finds people and orders; undoes, refunds, cancels and extends; changes phones.'],
  moderator: ['处理举报和商家纠错，编辑屏蔽词，封禁用户，删除内容。', 'Handles reports, edits the blocked words, bans users and deletes content.'],
  finance: ['查看订单和对账单，处理资金问题、账单和打款，设置佣金和收款账户。', 'Reads orders and statements; handles money problems, bills and payouts; sets commissions and bank accounts.'],
})
