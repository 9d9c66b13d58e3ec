import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleApplications', {
  hint: ['开新店或认领店铺的申请。通过后，申请人就是店主。', 'Requests to open or claim a shop. Approval makes the applicant its owner.'],
  none: ['还没有申请', 'Nobody has applied yet'],
  all: ['全部', 'All'],
  applicant: ['申请人', 'Applicant'],
  contact: ['联系方式和说明', 'Contact and note'],
  approve: ['通过', 'Approve'],
  confirmOpen: ['将创建“{shop}”，并由“{name}”担任店主。', '“{shop}” will be created, with “{name}” as its owner.'],
  confirmClaim: [
    '“{name}”将成为“{shop}”的店主，可以查看它的订单并发布优惠券。',
    '“{name}” will own “{shop}”, see its orders and publish its vouchers.',
  ],
  reject: ['驳回', 'Reject'],
  rejectTitle: ['驳回“{shop}”的申请', 'Reject the application for “{shop}”'],
  reason: ['原因（申请人可见）', 'Reason, which the applicant sees'],
})
