import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('personalData', {
  myData: ['我的数据', 'My data'],
  export: ['导出我的数据', 'Export my data'],
  exportHint: [
    '一个 JSON 文件，包含你的资料、订单、笔记、评论、评价等。',
    'One JSON file with your profile, orders, blogs, comments, reviews and more.',
  ],
  download: ['下载', 'Download'],
  delete: ['注销账号', 'Delete my account'],
  forGood: ['注销后无法恢复。如需留存，请先导出数据。', 'This cannot be undone. Export your data first if you want to keep it.'],
  goes: ['将被删除', 'What goes'],
  goesText: ['你的资料和手机号，以及笔记、评论、评价、点赞、关注和图片。', 'Your profile and phone number, and your blogs, comments, reviews, likes, follows and pictures.'],
  openOrders: ['未使用的订单', 'Open orders'],
  openOrdersText: ['未付款和已预订的订单会被取消，已付款的会退款。', 'Unpaid and reserved orders are cancelled, and paid ones are refunded.'],
  stays: ['将会保留', 'What stays'],
  staysText: [
    '订单记录留作商家对账，不含你的身份。手机号的加密摘要和你用过哪些券会保留 {days} 天，只用于限购、新客优惠和封禁。',
    "Orders are kept for the shops' accounts, without your identity. A keyed hash of your phone number, with the vouchers that you used, is kept for {days} days, only for limited offers and bans.",
  ],
  codeGoesTo: ['验证码将发送到 {phone}。', 'To confirm, get a code at {phone}.'],
  useCode: ['改用验证码', 'Use a code instead'],
  usePassword: ['改用密码', 'Use my password instead'],
  noPhone: ['该账号没有手机号，无法验证身份，请联系管理员。', 'This account has no phone to confirm with. Please ask an admin.'],
  confirmDelete: ['永久注销账号？', 'Delete your account for good?'],
  deleteForGood: ['永久注销', 'Delete for good'],
  deleted: ['账号已注销', 'Your account has been deleted.'],
})
