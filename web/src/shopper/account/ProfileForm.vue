<script setup lang="ts">
import { reactive, ref } from 'vue'
import { useRouter } from 'vue-router'
import { api, send } from '@/shared/api/client'
import type { Person, PersonDetails } from '@/shared/api/types'
import { serverNow, toSiteTime } from '@/shared/clock'
import PictureUploader from '@/shared/PictureUploader.vue'
import { refreshSession } from '@/shared/session'
import { common } from '@/shared/texts'
import { forgetScreens, goBack } from '../layout/history'
import AppButton from '../ui/AppButton.vue'
import { notify } from '../ui/notify'
import { useAction } from '../ui/useAction'
import { t } from './texts'

const props = defineProps<{ profile: Person & Partial<PersonDetails> }>()

const router = useRouter()
const today = toSiteTime(serverNow()).slice(0, 10)
const { nickName, icon, introduce = '', city = '', gender, birthday = '' } = props.profile
const form = reactive({ nickName, introduce, city, gender, birthday })
const avatars = ref<string[]>(icon ? [icon] : [])
const isUploading = ref(false)

const save = useAction(async () => {
  const chosenIcon = avatars.value[0] ?? ''
  const body = {
    ...form,
    icon: chosenIcon === icon ? undefined : chosenIcon,
    birthday: form.birthday || undefined,
    clearBirthday: !form.birthday,
    clearGender: form.gender === undefined,
  }
  await send(api.PUT('/user/me', { body }))
  await refreshSession()
  forgetScreens()
  notify(common('saved'))
  goBack(router, '/me')
})
</script>

<template>
  <form class="stack" @submit.prevent="save.run()">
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
        <label class="field grow">{{ t('birthday') }}<input v-model="form.birthday" class="input" type="date" :max="today" /></label>
      </div>
      <p class="muted">{{ t('onlyForMe') }}</p>
    </div>
    <AppButton submit :busy="save.busy" :disabled="isUploading">{{ common('save') }}</AppButton>
  </form>
</template>

<style scoped>
.row .input { height: 46px; }
</style>
