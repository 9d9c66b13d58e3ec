<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { api, ApiError, send } from '@/shared/api/client'
import { sendUntilSure } from '@/shared/api/once'
import { account } from '@/shared/session'
import { leaveFor } from '../layout/history'
import PageFrame from '../layout/PageFrame.vue'
import AppButton from '../ui/AppButton.vue'
import { notify } from '../ui/notify'
import ProblemNote from '../ui/ProblemNote.vue'
import SupportLinks from '../ui/SupportLinks.vue'
import { useAction } from '../ui/useAction'
import { useIsOpen } from '../ui/useIsOpen'
import CodeField from './CodeField.vue'
import PhoneField from './PhoneField.vue'
import { t } from './texts'

const router = useRouter()
const isOpen = useIsOpen()
const oldCode = ref('')
const phone = ref('')
const code = ref('')

const save = useAction(
  async () => {
    const body = { phone: phone.value, code: code.value, oldCode: oldCode.value }
    // The server would take this for a repeat, and succeed.
    if (body.phone === account.value?.phone) throw new ApiError('same_phone', t('samePhone'), 200)
    await sendUntilSure(() => send(api.PUT('/user/phone', { body })))
    if (account.value) account.value = { ...account.value, phone: body.phone }
    notify(t('phoneChanged'))
    if (isOpen()) leaveFor(router, '/me/security')
  },
  { inline: true },
)
</script>

<template>
  <PageFrame :title="t('changePhone')">
    <form v-if="account?.phone" class="panel stack" @submit.prevent="save.run()">
      <p class="row"><b class="grow">{{ t('oldPhone') }}</b>{{ account.phone }}</p>
      <CodeField v-model="oldCode" :phone="account.phone" :label="t('oldCode')" />
      <PhoneField v-model="phone" :label="t('newPhone')" />
      <CodeField v-model="code" :phone="phone" :label="t('newCode')" />
      <ProblemNote :text="save.problem" />
      <p class="muted">{{ t('endsOtherLogins') }}</p>
      <AppButton submit :busy="save.busy">{{ t('changePhone') }}</AppButton>
    </form>
    <SupportLinks>{{ t('oldPhoneLost') }}</SupportLinks>
  </PageFrame>
</template>
