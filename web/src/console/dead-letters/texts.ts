import { defineTexts } from '@/shared/i18n'

export const t = defineTexts('consoleDeadLetters', {
  hint: ['后台处理失败的事件，最新的在前。排除原因后再重试。', 'Events that could not be handled, newest first. Mend the cause, then retry.'],
  none: ['没有死信', 'There are no dead letters'],
  topic: ['主题', 'Topic'],
  payload: ['内容', 'Payload'],
  reason: ['失败原因', 'Why it failed'],
  retry: ['重试', 'Retry'],
  handled: ['已处理', 'It has been handled'],
  discard: ['丢弃', 'Discard'],
  discarded: ['已丢弃', 'Discarded'],
  confirmDiscard: ['丢弃 {topic} 的死信 #{id}？这个事件将永远不会被处理。', 'Discard letter #{id} of {topic}? Its event will never be handled.'],
})
