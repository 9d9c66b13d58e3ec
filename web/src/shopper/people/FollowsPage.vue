<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import { onReturn } from '@/shared/onReturn'
import PageFrame from '../layout/PageFrame.vue'
import EndlessList from '../ui/EndlessList.vue'
import { usePages } from '../ui/usePages'
import PersonRow from './PersonRow.vue'
import { t } from './texts'

const props = defineProps<{ id: number; relation: 'followers' | 'following' }>()

const people = usePages((query) =>
  dataOf(api.GET(`/follow/${props.relation}/{id}`, { params: { path: { id: props.id }, query } })),
)
onReturn(people.refresh)
</script>

<template>
  <PageFrame :title="t(relation)">
    <EndlessList class="panel" :pages="people" :empty-text="t('nobody')">
      <PersonRow v-for="person in people.items" :key="person.id" :person="person" />
    </EndlessList>
  </PageFrame>
</template>
