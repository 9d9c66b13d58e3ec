<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { Person } from '@/shared/api/types'
import AppAvatar from '@/shared/AppAvatar.vue'
import { me } from '@/shared/session'
import FollowButton from './FollowButton.vue'

defineProps<{ person: Person }>()
</script>

<template>
  <div class="row">
    <RouterLink :to="`/people/${person.id}`" class="grow row">
      <AppAvatar :src="person.icon" :size="44" />
      <b class="one-line">{{ person.nickName }}</b>
    </RouterLink>
    <FollowButton v-if="person.id !== me?.id" :person-id="person.id" />
  </div>
</template>

<style scoped>
a { color: inherit; }
</style>
