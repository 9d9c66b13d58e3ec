<!-- A row of faces under a title, or nothing if there are none. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { Person } from '@/shared/api/types'
import AppAvatar from '@/shared/AppAvatar.vue'
import LoadState from '@/shared/LoadState.vue'
import { onReturn } from '@/shared/onReturn'
import { useLoad } from '@/shared/useLoad'

const props = defineProps<{ title: string; read: () => Promise<Person[]> }>()

const people = useLoad(props.read)
onReturn(people.refresh)
</script>

<template>
  <section v-if="people.data?.length || people.error" class="panel stack" :aria-label="title">
    <h2>{{ title }}</h2>
    <LoadState compact :error="people.error" @retry="people.reload">
      <ul>
        <li v-for="person in people.data" :key="person.id">
          <RouterLink :to="`/people/${person.id}`" class="muted">
            <AppAvatar :src="person.icon" :size="44" />
            <span class="one-line">{{ person.nickName }}</span>
          </RouterLink>
        </li>
      </ul>
    </LoadState>
  </section>
</template>

<style scoped>
h2 { font-size: 15px; }
ul { display: flex; gap: 6px; overflow-x: auto; padding: 3px; }
a { display: grid; justify-items: center; gap: 4px; }
.one-line { width: 68px; text-align: center; }
</style>
