<script setup lang="ts">
import { ElButton } from 'element-plus'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import DataTable from '../parts/DataTable.vue'
import { words } from '../texts'
import type { Column, FoundPerson } from '../types'
import { t as userText } from '../users/texts'
import PersonName from './PersonName.vue'
import { t } from './texts'

defineProps<{ people: FoundPerson[]; hasMore?: boolean }>()

const columns = computed<Column[]>(() => [
  { key: 'person', label: userText('user') },
  { key: 'phone', label: userText('phone') },
  { key: 'actions', label: words('actions') },
])
</script>

<template>
  <DataTable :columns="columns" :rows="people">
    <template #person="{ row }"><PersonName :person="row" /></template>
    <template #phone="{ row }">{{ row.phone ?? '–' }}</template>
    <template #actions="{ row }">
      <ElButton link type="primary" :tag="RouterLink" :to="{ query: { q: $route.query.q, person: row.id } }">{{ t('choose') }}</ElButton>
    </template>
  </DataTable>
  <p v-if="hasMore" class="console-note console-panel" role="status">{{ t('tooMany') }}</p>
</template>
