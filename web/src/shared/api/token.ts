import { ref, watch } from 'vue'
import { readStored, writeStored } from '../storage'

export const token = ref<string | undefined>(readStored('token'))

watch(token, (value) => writeStored('token', value), { flush: 'sync' })

/** Whether the server ended the last login, as when it expired or the password was changed elsewhere. */
export const wasLoginEnded = ref(false)

watch(token, (value) => value && (wasLoginEnded.value = false))

export function dropRefusedToken(): void {
  if (token.value) wasLoginEnded.value = true
  token.value = undefined
}

// Logging in or out in one tab does so in all.
window.addEventListener('storage', () => {
  token.value = readStored('token')
})
