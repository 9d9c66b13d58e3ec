// The numbers on the cart's and the inbox's badges. One that cannot be read stays as it was.
import { ref, watch } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import { token } from '@/shared/api/token'
import { isLoggedIn } from '@/shared/session'

export const cartCount = ref(0)
export const unreadCount = ref(0)

watch(token, () => (cartCount.value = unreadCount.value = 0), { flush: 'sync' })

export async function refreshCartCount(): Promise<void> {
  if (!isLoggedIn.value) return
  const summary = await dataOf(api.GET('/cart/summary')).catch(() => undefined)
  cartCount.value = summary?.count ?? cartCount.value
}

export async function refreshUnreadCount(): Promise<void> {
  if (isLoggedIn.value) unreadCount.value = await dataOf(api.GET('/notifications/unread')).catch(() => unreadCount.value)
}
