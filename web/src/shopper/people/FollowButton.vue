<script setup lang="ts">
import { isLoggedIn } from '@/shared/session'
import { useLoad } from '@/shared/useLoad'
import AppButton from '../ui/AppButton.vue'
import { useAction, useLoginCheck } from '../ui/useAction'
import { followed, loadFollowed, setFollowed } from './follows'
import { t } from './texts'

const props = defineProps<{ personId: number }>()

const checkLogin = useLoginCheck()
// Should this fail, the button offers to follow, which does no harm twice.
const known = useLoad(async () => isLoggedIn.value && loadFollowed(props.personId))
const toggle = useAction(async () => {
  if (checkLogin()) await setFollowed(props.personId, !followed.get(props.personId))
})
</script>

<template>
  <AppButton class="follow" size="small" :look="followed.get(personId) ? 'quiet' : 'strong'" :disabled="known.loading" @click="toggle.run()">
    {{ t(followed.get(personId) ? 'followed' : 'follow') }}
  </AppButton>
</template>

<style scoped>
.follow { min-width: 72px; }
</style>
