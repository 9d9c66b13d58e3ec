<script setup lang="ts">
import { api, dataOf, send } from '@/shared/api/client'
import { isLoggedIn } from '@/shared/session'
import AppButton from '../ui/AppButton.vue'
import { notify } from '../ui/notify'
import { useSwitch } from '../ui/useSwitch'
import MessageOffer from '../wechat/MessageOffer.vue'
import { t } from './texts'

const props = defineProps<{ voucherId: number }>()

const params = { path: { id: props.voucherId } }

async function save(wanted: boolean): Promise<void> {
  await send(wanted ? api.PUT('/voucher/{id}/reminder', { params }) : api.DELETE('/voucher/{id}/reminder', { params }))
  if (wanted) notify(t('reminderHint'))
}

const { state: isSet, toggle } = useSwitch({
  name: `reminder.${props.voucherId}`,
  read: async () => isLoggedIn.value && dataOf(api.GET('/voucher/{id}/reminder', { params })),
  isOn: Boolean,
  save,
})
</script>

<template>
  <AppButton size="small" look="soft" :icon="isSet.data ? 'success' : 'bell'" :aria-pressed="isSet.data ?? false" :disabled="isSet.loading" @click="toggle">
    {{ t(isSet.data ? 'reminderSet' : 'remindMe') }}
  </AppButton>
  <MessageOffer v-if="isSet.data" kind="saleMessages" :subject-id="voucherId" />
</template>
