import { defineTexts } from '@/shared/i18n'
import type { TrailRow } from '../types'

export const t = defineTexts('consoleTrail', {
  hint: ['管理员、店主和收银员做过的事，最新的在前。', 'What admins, owners and cashiers did, newest first.'],
  none: ['还没有记录', 'Nothing has been recorded yet'],
  action: ['操作', 'Action'],
  detail: ['对象', 'About'],
  actor: ['操作人', 'By'],
  operator: ['命令行', 'The command line'],
})

export const actionName = defineTexts<TrailRow['action']>('consoleAction', {
  shop_type_saved: ['保存商家分类', 'Saved a shop type'],
  shop_type_deleted: ['删除商家分类', 'Deleted a shop type'],
  shop_created: ['新建商家', 'Created a shop'],
  shop_edited: ['编辑商家', 'Edited a shop'],
  voucher_created: ['发布优惠券', 'Published a voucher'],
  voucher_edited: ['编辑优惠券', 'Edited a voucher'],
  voucher_listed: ['重新上架', 'Relisted a voucher'],
  voucher_withdrawn: ['下架优惠券', 'Withdrew a voucher'],
  voucher_paused: ['暂停销售', 'Paused a sale'],
  voucher_resumed: ['恢复销售', 'Resumed a sale'],
  stock_raised: ['增加库存', 'Added stock'],
  order_redeemed: ['核销订单', 'Redeemed an order'],
  refund_confirmed: ['登记人工退款', 'Recorded a refund'],
  orders_exported: ['导出订单', 'Exported orders'],
  statement_settled: ['结算对账单', 'Settled a statement'],
  application_approved: ['通过入驻申请', 'Approved an application'],
  application_rejected: ['驳回入驻申请', 'Rejected an application'],
  cashier_added: ['添加收银员', 'Added a cashier'],
  staff_removed: ['移除员工', 'Removed staff'],
  admin_granted: ['设为管理员', 'Made an admin'],
  admin_revoked: ['取消管理员', 'Revoked an admin'],
  review_answered: ['回复评价', 'Answered a review'],
  review_deleted: ['删除评价', 'Deleted a review'],
  blog_deleted: ['删除笔记', 'Deleted a blog'],
  comment_deleted: ['删除评论', 'Deleted a comment'],
  announcement_posted: ['发布公告', 'Posted an announcement'],
  announcement_deleted: ['删除公告', 'Deleted an announcement'],
  lottery_created: ['发起抽奖', 'Started a lottery'],
  lottery_cancelled: ['取消抽奖', 'Cancelled a lottery'],
})
