import { ref, watch } from 'vue'
import { readStored, writeStored } from '../storage'

export const token = ref<string | undefined>(readStored('token'))

watch(token, (value) => writeStored('token', value), { flush: 'sync' })

// Logging in or out in one tab does so in all.
window.addEventListener('storage', () => {
  token.value = readStored('token')
})
