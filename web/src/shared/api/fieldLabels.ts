import { language } from '../i18n'

// The fields that people fill in. The app sets all others itself.
const labels = new Map<string, [chinese: string, english: string]>([
  ['actualValue', ['面值', 'the value']],
  ['address', ['地址', 'the address']],
  ['beginTime', ['开售时间', 'the start of the sale']],
  ['birthday', ['生日', 'the birthday']],
  ['contact', ['联系方式', 'the contact']],
  ['content', ['内容', 'the text']],
  ['drawTime', ['开奖时间', 'the draw time']],
  ['endTime', ['停售时间', 'the end of the sale']],
  ['name', ['名称', 'the name']],
  ['nickName', ['昵称', 'the nickname']],
  ['oldPassword', ['当前密码', 'the current password']],
  ['password', ['密码', 'the password']],
  ['payValue', ['售价', 'the price']],
  ['phone', ['该手机号', 'this phone number']],
  ['reason', ['原因', 'the reason']],
  ['rules', ['使用规则', 'the terms of use']],
  ['text', ['内容', 'the text']],
  ['title', ['标题', 'the title']],
  ['total', ['总库存', 'the total stock']],
  ['useFrom', ['可用开始时间', 'the start of use']],
  ['useUntil', ['可用截止时间', 'the end of use']],
])

function labelOf(field: string): string | undefined {
  const [chinese, english] = labels.get(field) ?? []
  return language.value === 'zh' ? chinese : english
}

/** Puts labels in place of the API's names. The message begins with its field's, and may name another, in camel case. */
export function withFieldLabels(message: string, field: string): string {
  const space = language.value === 'zh' ? '' : ' '
  const complaint = message.slice(field.length).replace(/ ([a-z]+[A-Z]\w*)/g, (spaced, other: string) => {
    const label = labelOf(other)
    return label ? space + label : spaced
  })
  const label = labelOf(field)
  return label ? `${label.charAt(0).toUpperCase()}${label.slice(1)}${space}${complaint.trimStart()}` : field + complaint
}
