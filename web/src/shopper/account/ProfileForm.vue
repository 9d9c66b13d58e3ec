<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { api, send } from '@/shared/api/client'
import type { Person, PersonDetails } from '@/shared/api/types'
import { serverNow, toSiteTime } from '@/shared/clock'
import PictureUploader from '@/shared/PictureUploader.vue'
import { refreshSession } from '@/shared/session'
import { common } from '@/shared/texts'
import { keepOverLogin } from '../editing/keepOverLogin'
import { differ, useEdit } from '../editing/useEdit'
import { useLeaving } from '../editing/useLeaving'
import AppButton from '../ui/AppButton.vue'
import { notify } from '../ui/notify'
import ProblemNote from '../ui/ProblemNote.vue'
import { t } from './texts'

const props = defineProps<{ profile: Person & Partial<PersonDetails> }>()

const today = toSiteTime(serverNow()).slice(0, 10)
const { nickName, icon, introduce = '', city = '', gender, birthday = '' } = props.profile
const opened = { values: { nickName, icon, introduce, city, gender, birthday } }
const form = reactive({ ...opened.values })
const avatars = computed<string[]>({ get: () => (form.icon ? [form.icon] : []), set: ([chosen = '']) => (form.icon = chosen) })
const isUploading = ref(false)

const leave = useLeaving(() => isUploading.value || differ(form, opened.values), '/me')
keepOverLogin('profile', () => form, (changes) => Object.assign(form, changes))

async function save(changes: Partial<typeof form>): Promise<void> {
  const clearBirthday = changes.birthday === ''
  const clearGender = 'gender' in changes && changes.gender === undefined
  await send(api.PUT('/user/me', { body: { ...changes, birthday: changes.birthday || undefined, clearBirthday, clearGender } }))
  await refreshSession()
}

// A profile has no revision, so no save is refused as stale, and none reloads.
const edit = useEdit({ opened, save, reload: async () => opened }, () => {
  notify(common('saved'))
  leave()
})
</script>

<template>
  <form class="stack" @submit.prevent="edit.save({ ...form })">
    <div class="panel stack">
      <div class="field" role="group" :aria-label="t('avatar')">
        {{ t('avatar') }}
        <PictureUploader v-model="avatars" v-model:busy="isUploading" :max="1" />
      </div>
      <label class="field">{{ t('nickName') }}<input v-model.trim="form.nickName" class="input" required maxlength="32" autocomplete="nickname" /></label>
      <label class="field">{{ t('introduction') }}<textarea v-model.trim="form.introduce" class="input" rows="3" maxlength="128" /></label>
      <label class="field">{{ t('city') }}<input v-model.trim="form.city" class="input" maxlength="64" autocomplete="address-level2" /></label>
      <div class="row">
        <label class="field grow">
          {{ t('gender') }}
          <select v-model="form.gender" class="input">
            <option :value="undefined">{{ t('notGiven') }}</option>
            <option :value="true">{{ t('female') }}</option>
            <option :value="false">{{ t('male') }}</option>
          </select>
        </label>
        <label class="field grow">{{ t('birthday') }}<input v-model="form.birthday" class="input" type="date" min="1900-01-01" :max="today" /></label>
      </div>
      <p class="muted">{{ t('onlyForMe') }}</p>
    </div>
    <ProblemNote :text="edit.problem" />
    <AppButton submit :busy="edit.busy" :disabled="isUploading">{{ common('save') }}</AppButton>
  </form>
</template>

<style scoped>
.row .input { height: 46px; }
</style>
