<!-- Someone to follow, for a feed that is still empty. -->
<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import type { Person } from '@/shared/api/types'
import LoadState from '@/shared/LoadState.vue'
import { me } from '@/shared/session'
import { useLoad } from '@/shared/useLoad'
import PersonRow from '../people/PersonRow.vue'
import { t } from './texts'

const authors = useLoad(async () => {
  const people = new Map<number, Person>()
  const { list } = await dataOf(api.GET('/blog/hot/ranking'))
  for (const { userId: id, name, icon = '' } of list) {
    if (name && id !== me.value?.id) people.set(id, { id, nickName: name, icon })
  }
  return [...people.values()].slice(0, 5)
})
</script>

<template>
  <section v-if="authors.data?.length !== 0" class="panel stack">
    <h2>{{ t('popularAuthors') }}</h2>
    <LoadState compact :loading="authors.loading" :error="authors.error" @retry="authors.reload">
      <PersonRow v-for="author in authors.data" :key="author.id" :person="author" />
    </LoadState>
  </section>
</template>
