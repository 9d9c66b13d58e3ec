import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleDesk', {
  hint: ['找到来电的人，查看订单的来龙去脉，并更正差错。', 'Find whoever is asking, see what became of their orders, and put mistakes right.'],
  search: ['手机号、订单号、券码或交易单号', 'Phone, order number, code or trade number'],
  howTo: ['手机号只输后 4 位也可以。交易单号在微信或支付宝的账单详情里。', 'The last 4 digits of a phone will do. A trade number is on the bill in WeChat or Alipay.'],
  nobody: ['没有找到人。请核对号码，订单号、券码和交易单号须输入完整。', 'Nobody was found. Check the number: all but a phone must be whole.'],
  tooMany: ['还有更多人，请多输入几位。', 'There are more people. Type more digits.'],
  choose: ['查看', 'Open'],
  others: ['返回查找结果', 'Back to the people found'],
  joinedOn: ['{day} 注册', 'joined on {day}'],
  matched: ['这笔付款包含的订单', 'The orders that match'],
  theirOrders: ['此人的全部订单', 'All their orders'],
  changePhone: ['更换手机号', 'Change phone'],
  phoneTitle: ['更换“{name}”的手机号', 'Change the phone of “{name}”'],
  samePhone: ['这就是其现在的手机号', 'That is their present number'],
  newPhone: ['新手机号', 'New phone'],
  phoneEffect: [
    '请先核实对方就是本人：新号码的持有人将得到这个账号和其中的券。此人会在所有设备上退出，密码也会清除。',
    'First make sure who is asking: whoever has the new number gets this account and its vouchers. The person is logged out everywhere, and their password is dropped.',
  ],
})
