import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleHours', {
  example: ['如：周一至周五 11:00-14:00', 'Such as Mon-Fri 11:00-14:00'],
  reading: ['正在识别…', 'Reading…'],
  understood: ['识别为：{week}', 'Understood as: {week}'],
  shopEmpty: ['不填写时，不显示是否营业中。', 'Without hours, the shop shows as neither open nor closed.'],
  dealEmpty: ['不填写即不限星期和时段。', 'Leave it empty for any day and hour.'],
  shopUnread: [
    '无法识别。可以按原文保存，但不会显示是否营业中。',
    'These hours cannot be read. They can be saved as text, but the shop will show as neither open nor closed.',
  ],
  dealUnread: ['无法识别。请换一种写法，或按星期设置。', 'These hours cannot be read. Word them differently, or set them by day.'],
  shopOff: ['休息', 'Closed'],
  dealOff: ['不可用', 'Not usable'],
  grid: ['按星期设置', 'Set by day'],
  opens: ['{day}第 {n} 段起', '{day}, period {n}, from'],
  closes: ['{day}第 {n} 段止', '{day}, period {n}, to'],
  nextDay: ['次日', 'next day'],
  allDay: ['全天', 'all day'],
  addSpan: ['加一段', 'Add a period'],
  removeSpan: ['删除{day}第 {n} 段', 'Remove period {n} of {day}'],
  copy: ['用于已选各天', 'Copy to ticked days'],
})
