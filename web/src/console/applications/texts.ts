import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleApplications', {
  hint: ['开店、认领、改名和变更执照的申请。', 'Requests to open or claim shops, and to change a name or a licence.'],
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
  confirmChain: [
    '“{name}”将成为“{shop}”等 {n} 家门店的店主，可以查看它们的订单并发布优惠券。',
    '“{name}” will own {n} shops, “{shop}” among them, see their orders and publish their vouchers.',
  ],
  confirmBranches: ['“{name}”的商户将增加 {n} 家门店。', 'The merchant of “{name}” will gain {n} shop. | The merchant of “{name}” will gain {n} shops.'],
  confirmRename: ['“{presentName}”将改名为“{shop}”。', '“{presentName}” will be renamed “{shop}”.'],
  confirmLicence: ['该商户的所有门店将显示“{shop}”的新执照。', 'All the merchant’s shops will show the new licence of “{shop}”.'],
  duplicateWarning: ['请先确认不是重复的商家，附近已有：{shops}。', 'Check first that it is no duplicate. Close by already: {shops}.'],
  duplicateOf: ['（与“{name}”相似）', '(like “{name}”)'],
  comma: ['、', ', '],
  licence: ['营业执照', 'Licence'],
  presentLicence: ['现有的执照', 'The present licence'],
  noLicence: ['未提供', 'None given'],
  merchantShops: ['该商户的门店', 'This merchant’s shops'],
  reject: ['驳回', 'Reject'],
  rejectTitle: ['驳回“{shop}”的申请', 'Reject the application for “{shop}”'],
  reason: ['原因（申请人可见）', 'Reason, which the applicant sees'],
})
