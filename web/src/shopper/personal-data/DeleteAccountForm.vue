<script setup lang="ts">
import { nextTick, ref } from 'vue'
import { useRouter } from 'vue-router'
import { api, isOutcomeUnknown, send } from '@/shared/api/client'
import { token } from '@/shared/api/token'
import type { Account } from '@/shared/api/types'
import { forgetPerson, isAccountDeleted } from '@/shared/leftovers'
import { me } from '@/shared/session'
import { site } from '@/shared/site'
import { writeStored } from '@/shared/storage'
import CodeField from '../account/CodeField.vue'
import { t as accountText } from '../account/texts'
import { forgetScreens } from '../layout/history'
import AppButton from '../ui/AppButton.vue'
import { confirm } from '../ui/confirm'
import { notify } from '../ui/notify'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import { t } from './texts'

const props = defineProps<{ account: Account }>()

const consequences = ['goes', 'openOrders', 'stays'] as const

const router = useRouter()
const code = ref('')
const password = ref('')
const usesPassword = ref(props.account.hasPassword)

async function deleteAccount(id: number): Promise<void> {
  try {
    await send(api.POST('/user/delete', { body: usesPassword.value ? { password: password.value } : { code: code.value } }))
  } catch (error) {
    if (!(isOutcomeUnknown(error) && (await isAccountDeleted(id)))) throw error
  }
  forgetPerson(id)
  writeStored('searches', undefined)
}

const leave = useAction(
  async () => {
    if (!(await confirm(t('confirmDelete'), t('deleteForGood'))) || !me.value) return
    await deleteAccount(me.value.id)
    token.value = undefined
    forgetScreens()
    // After the router's own turn to the login page, which would lead the next person back here.
    await nextTick()
    await router.replace('/')
    notify(t('deleted'))
  },
  { inline: true },
)
</script>

<template>
  <form class="panel stack" @submit.prevent="leave.run()">
    <h2>{{ t('delete') }}</h2>
    <p>{{ t('forGood') }}</p>
    <dl class="receipt">
      <template v-for="name in consequences" :key="name">
        <dt>{{ t(name) }}</dt>
        <dd>{{ t(`${name}Text`, { days: site().phoneHashDays }) }}</dd>
      </template>
    </dl>
    <template v-if="account.phone">
      <label v-if="usesPassword" class="field">
        {{ accountText('password') }}
        <input v-model="password" class="input" type="password" required maxlength="128" autocomplete="current-password" />
      </label>
      <template v-else>
        <p v-if="site().sendsSms" class="muted">{{ t('codeGoesTo', { phone: account.phone }) }}</p>
        <CodeField v-model="code" :phone="account.phone" />
      </template>
      <button v-if="account.hasPassword" type="button" class="other-way link" @click="usesPassword = !usesPassword">
        {{ t(usesPassword ? 'useCode' : 'usePassword') }}
      </button>
      <ProblemNote :text="leave.problem" />
      <AppButton submit :busy="leave.busy">{{ t('delete') }}</AppButton>
    </template>
    <ProblemNote v-else :text="t('noPhone')" />
  </form>
</template>

<style scoped>
dt { font-weight: 600; }
dd + dt { margin-top: 6px; }
.other-way { justify-self: end; font-size: 13px; }
</style>
