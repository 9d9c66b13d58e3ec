import { showToast } from 'vant'
import { ref } from 'vue'

/** The last message, for screen readers, which do not notice a toast. */
export const announcement = ref('')

export function notify(message: string): void {
  announcement.value = message
  showToast({ message, wordBreak: 'break-word' })
}
