<script setup lang="ts">
import { ref, watch } from 'vue'
import { RouterView, useRouter } from 'vue-router'
import { token } from './shared/api/token'
import { syncClock } from './shared/clock'
import { forgetDeletedPeople } from './shared/leftovers'
import LoadState from './shared/LoadState.vue'
import { refreshSession } from './shared/session'
import { loadSite } from './shared/site'
import { common } from './shared/texts'
import { useLoad } from './shared/useLoad'

// Screens start afresh for each login, so none shows what belonged to the person before.
const start = useLoad(() => Promise.all([loadSite(), syncClock(), refreshSession()]), token)
watch(() => start.data, (started) => started && forgetDeletedPeople())

// A screen's script fails to load when the connection drops, or after an upgrade has replaced it.
const unreachableAddress = ref<string>()
const router = useRouter()
router.onError((_, to) => (unreachableAddress.value = router.resolve(to).href))
router.afterEach(() => (unreachableAddress.value = undefined))

function retry(): void {
  if (unreachableAddress.value) location.assign(unreachableAddress.value)
  else void start.reload()
}
</script>

<template>
  <LoadState :loading="!start.data" :error="unreachableAddress ? common('offline') : start.error" @retry="retry">
    <RouterView />
  </LoadState>
</template>
