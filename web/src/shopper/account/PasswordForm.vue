<script setup lang="ts">
import { ref } from 'vue'
import { api, isRefusal, send } from '@/shared/api/client'
import type { Account } from '@/shared/api/types'
import { refreshSession } from '@/shared/session'
import { common } from '@/shared/texts'
import AppButton from '../ui/AppButton.vue'
import { notify } from '../ui/notify'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import CodeField from './CodeField.vue'
import { watchForSpentProof } from './spentProofs'
import { t } from './texts'

defineProps<{ account: Account }>()

const password = ref('')
const oldPassword = ref('')
const code = ref('')
const usesCode = ref(false)

const spend = watchForSpentProof((what) => t(what === 'spent' ? 'passwordLikelySaved' : 'passwordUnanswered'))

const save = useAction(
  async () => {
    const proof = usesCode.value ? { code: code.value } : { oldPassword: oldPassword.value || undefined }
    try {
      await spend(JSON.stringify(proof), () => send(api.PUT('/user/password', { body: { password: password.value, ...proof } })))
    } catch (error) {
      // Only the server knows whether this login is fresh enough to set a first password without a code.
      if (!isRefusal(error, 'code_required')) throw error
      usesCode.value = true
      return
    }
    password.value = oldPassword.value = code.value = ''
    usesCode.value = false
    notify(t('passwordSaved'))
    await refreshSession()
  },
  { inline: true },
)
</script>

<template>
  <form class="panel stack" @submit.prevent="save.run()">
    <h2>{{ t(account.hasPassword ? 'changePassword' : 'setPassword') }}</h2>
    <template v-if="account.hasPassword && !usesCode">
      <label class="field">
        {{ t('oldPassword') }}
        <input v-model="oldPassword" class="input" type="password" required maxlength="128" autocomplete="current-password" />
      </label>
      <button v-if="account.phone" type="button" class="forgot link" @click="usesCode = true">{{ t('forgotPassword') }}</button>
    </template>
    <label class="field">
      {{ t('newPassword') }}
      <input v-model="password" class="input" type="password" required minlength="8" maxlength="128" autocomplete="new-password" :placeholder="t('passwordHint')" />
    </label>
    <template v-if="usesCode && account.phone">
      <p v-if="!account.hasPassword" class="receipt" role="alert">{{ t('codeFirst') }}</p>
      <CodeField v-model="code" :phone="account.phone" />
    </template>
    <ProblemNote :text="save.problem" />
    <p class="muted">{{ t('endsOtherLogins') }}</p>
    <AppButton submit :busy="save.busy">{{ common('save') }}</AppButton>
  </form>
</template>

<style scoped>
.forgot { justify-self: end; font-size: 13px; }
</style>
