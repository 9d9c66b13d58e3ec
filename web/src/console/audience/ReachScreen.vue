<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import { useLoad } from '@/shared/useLoad'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import AudienceReport from './AudienceReport.vue'
import { t } from './texts'

const { id } = defineProps<{ id: number }>()

const person = useLoad(() => dataOf(api.GET('/user/{id}', { params: { path: { id } } })), () => id)
</script>

<template>
  <ConsoleScreen :title="t('reachOf', { name: person.data?.nickName ?? `#${id}` })" :hint="t('reachHint')">
    <AudienceReport :key="id" :read="(query) => dataOf(api.GET('/admin/users/{id}/reach', { params: { path: { id }, query } }))" />
  </ConsoleScreen>
</template>
