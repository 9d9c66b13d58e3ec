import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('checkIn', {
  title: ['每日签到', 'Daily check-in'],
  streak: ['已连续签到', 'Your streak'],
  days: ['天', 'day | days'],
  checkIn: ['签到', 'Check in'],
  done: ['今日已签到', 'Done for today'],
  checkedIn: ['签到成功', 'Checked in'],
  previousMonth: ['上个月', 'Previous month'],
  nextMonth: ['下个月', 'Next month'],
  total: ['该月签到 {n} 天', '{n} day in this month | {n} days in this month'],
  makeUpsLeft: ['点漏签的日期可补签，本月还剩 {n} 次', 'Choose a missed day to make it up ({n} left this month).'],
  noMakeUps: ['本月没有补签机会了', 'No make-up check-ins are left this month.'],
  dayDone: ['{date}，已签到', '{date}, checked in'],
  makeUpDay: ['补签 {date}', 'Make up {date}'],
  confirmMakeUp: ['补签 {date}？', 'Make up {date}?'],
  makeUp: ['补签', 'Make it up'],
})
