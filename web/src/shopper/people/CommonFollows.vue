<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import AppAvatar from '@/shared/AppAvatar.vue'
import LoadState from '@/shared/LoadState.vue'
import { useLoad } from '@/shared/useLoad'
import { t } from './texts'

const props = defineProps<{ personId: number }>()

const people = useLoad(() => dataOf(api.GET('/follow/common/{id}', { params: { path: { id: props.personId } } })))
</script>

<template>
  <section v-if="people.data?.length || people.error" class="panel stack" :aria-label="t('common')">
    <h2>{{ t('common') }}</h2>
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
