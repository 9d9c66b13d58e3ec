import { api, send } from '@/shared/api/client'
import type { Notice } from '@/shared/api/types'
import { refreshUnreadCount } from '../layout/counts'

const maxIdsAtOnce = 100

/** Gives the function to call for each notification that comes into view. It marks them as read, in batches. */
export function useReadMarks(): (notice: Notice) => void {
  const noted = new WeakSet<Notice>()
  const waiting: Notice[] = []
  let isSending = false

  async function sendWaiting(): Promise<void> {
    isSending = true
    do {
      // The rows of one screenful report one after the other.
      await new Promise((resolve) => setTimeout(resolve))
      const batch = waiting.splice(0, maxIdsAtOnce)
      try {
        await send(api.POST('/notifications/read', { body: { ids: batch.map(({ id }) => id) } }))
      } catch {
        // They stay unread until they come into view again.
        for (const notice of batch) noted.delete(notice)
      }
      await refreshUnreadCount()
    } while (waiting.length > 0)
    isSending = false
  }

  void refreshUnreadCount()

  return (notice) => {
    if (notice.isRead || noted.has(notice)) return
    noted.add(notice)
    waiting.push(notice)
    if (!isSending) void sendWaiting()
  }
}
