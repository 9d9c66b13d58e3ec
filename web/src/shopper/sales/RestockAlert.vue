<script setup lang="ts">
import { api, dataOf, send } from '@/shared/api/client'
import { isLoggedIn } from '@/shared/session'
import { useLoad } from '@/shared/useLoad'
import AppButton from '../ui/AppButton.vue'
import { useAction, useLoginCheck } from '../ui/useAction'
import { t } from './texts'

const props = defineProps<{ voucherId: number }>()

const params = { path: { id: props.voucherId } }
const checkLogin = useLoginCheck()
const isWanted = useLoad(async () => isLoggedIn.value && dataOf(api.GET('/voucher/{id}/alert', { params })))

const toggle = useAction(async () => {
  if (!checkLogin()) return
  await send(api.PUT('/voucher/{id}/alert', { params, body: { wanted: !isWanted.data } }))
  await isWanted.reload()
})
</script>

<template>
  <AppButton size="small" look="soft" :icon="isWanted.data ? 'success' : 'bell'" :aria-pressed="isWanted.data ?? false" @click="toggle.run()">
    {{ t(isWanted.data ? 'alertSet' : 'alertMe') }}
  </AppButton>
</template>
