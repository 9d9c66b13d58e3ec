<script setup lang="ts">
import { api, dataOf, send } from '@/shared/api/client'
import LoadState from '@/shared/LoadState.vue'
import { useLoad } from '@/shared/useLoad'
import PageFrame from '../layout/PageFrame.vue'
import ProfileForm from './ProfileForm.vue'
import { t } from './texts'

const profile = useLoad(async () => {
  const person = await dataOf(api.GET('/user/me'))
  return { ...person, ...(await send(api.GET('/user/info/{id}', { params: { path: { id: person.id } } }))) }
})
</script>

<template>
  <PageFrame :title="t('editProfile')">
    <ProfileForm v-if="profile.data" :profile="profile.data" />
    <LoadState v-else loading :error="profile.error" @retry="profile.reload" />
  </PageFrame>
</template>
