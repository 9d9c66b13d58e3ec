<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import LoadState from '@/shared/LoadState.vue'
import { me } from '@/shared/session'
import { useLoad } from '@/shared/useLoad'
import PageFrame from '../layout/PageFrame.vue'
import ShareButton from '../ui/ShareButton.vue'
import CommonFollows from './CommonFollows.vue'
import PersonBlogs from './PersonBlogs.vue'
import ProfileCard from './ProfileCard.vue'
import { t } from './texts'

const props = defineProps<{ id: number }>()

const person = useLoad(() => dataOf(api.GET('/user/{id}', { params: { path: { id: props.id } } })))
</script>

<template>
  <PageFrame :title="person.data?.nickName ?? t('profile')" wide>
    <template v-if="person.data" #actions><ShareButton /></template>
    <div v-if="person.data" class="stack with-sidebar">
      <div class="stack">
        <ProfileCard :person="person.data" />
        <CommonFollows v-if="me && me.id !== id" :person-id="id" />
      </div>
      <PersonBlogs :person-id="id" />
    </div>
    <LoadState v-else loading :error="person.error" @retry="person.reload" />
  </PageFrame>
</template>
