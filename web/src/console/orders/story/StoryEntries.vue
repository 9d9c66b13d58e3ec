<script setup lang="ts">
import { computed } from 'vue'
import { formatDateTime } from '@/shared/format'
import DataTable from '../../parts/DataTable.vue'
import { formatSum } from '../../parts/money'
import { entryKind, ledgerAccount } from '../../statements/ledgerTexts'
import type { Column, Story } from '../../types'
import { t as orderText } from '../texts'
import { t } from './texts'

defineProps<{ entries: Story['entries'] }>()

const columns = computed<Column[]>(() => [
  { key: 'kind', label: t('event') },
  { key: 'time', label: t('time') },
  { key: 'accounts', label: t('accounts') },
  { key: 'amount', label: orderText('amount') },
])
</script>

<template>
  <details>
    <summary>{{ t('entries') }}</summary>
    <DataTable :columns="columns" :rows="entries">
      <template #kind="{ row }">{{ entryKind(row.kind) }}</template>
      <template #time="{ row }">{{ formatDateTime(row.time) }}</template>
      <template #accounts="{ row }">{{ ledgerAccount(row.from) }} → {{ ledgerAccount(row.to) }}</template>
      <template #amount="{ row }">{{ formatSum(row.amount) }}</template>
    </DataTable>
  </details>
</template>

<style scoped>
summary { cursor: pointer; }
</style>
