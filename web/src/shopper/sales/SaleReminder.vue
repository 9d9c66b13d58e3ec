<script setup lang="ts">
import { api, dataOf, send } from '@/shared/api/client'
import { isLoggedIn } from '@/shared/session'
import { useLoad } from '@/shared/useLoad'
import AppButton from '../ui/AppButton.vue'
import { notify } from '../ui/notify'
import { useAction, useLoginCheck } from '../ui/useAction'
import { t } from './texts'

const props = defineProps<{ voucherId: number }>()

const params = { path: { id: props.voucherId } }
const checkLogin = useLoginCheck()
const isSet = useLoad(async () => isLoggedIn.value && dataOf(api.GET('/voucher/{id}/reminder', { params })))

const toggle = useAction(async () => {
  if (!checkLogin()) return
  const wanted = !isSet.data
  await send(wanted ? api.PUT('/voucher/{id}/reminder', { params }) : api.DELETE('/voucher/{id}/reminder', { params }))
  isSet.data = wanted
  if (wanted) notify(t('reminderHint'))
})
</script>

<template>
  <AppButton size="small" look="soft" :icon="isSet.data ? 'success' : 'bell'" :aria-pressed="isSet.data ?? false" :disabled="isSet.loading" @click="toggle.run()">
    {{ t(isSet.data ? 'reminderSet' : 'remindMe') }}
  </AppButton>
</template>
