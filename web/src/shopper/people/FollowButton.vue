<script setup lang="ts">
import { onReturn } from '@/shared/onReturn'
import { isLoggedIn } from '@/shared/session'
import { useLoad } from '@/shared/useLoad'
import AppButton from '../ui/AppButton.vue'
import { useAction, useLoginCheck } from '../ui/useAction'
import { followed, loadFollowed, setFollowed } from './follows'
import { t } from './texts'

const props = defineProps<{ personId: number }>()

// Should this fail, the button offers to follow, which does no harm twice.
const known = useLoad(async () => isLoggedIn.value && loadFollowed(props.personId))
onReturn(known.refresh)
const set = useAction((isFollow: boolean) => setFollowed(props.personId, isFollow))
const checkLogin = useLoginCheck({ name: `follow.${props.personId}`, fulfil: () => set.run(true) })
</script>

<template>
  <AppButton class="follow" data-single-tap size="small" :look="followed.get(personId) ? 'quiet' : 'strong'" :disabled="known.loading" @click="checkLogin() && set.run(!followed.get(personId))">
    {{ t(followed.get(personId) ? 'followed' : 'follow') }}
  </AppButton>
</template>

<style scoped>
.follow { min-width: 72px; }
</style>
