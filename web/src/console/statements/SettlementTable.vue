<!-- Newest first. A settlement that is given twice is shown once. -->
<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { formatDateTime } from '@/shared/format'
import DataTable from '../parts/DataTable.vue'
import { formatSum } from '../parts/money'
import { formatPeriod } from '../parts/period'
import { words } from '../texts'
import type { Column, Settlement } from '../types'
import { t } from './texts'

const props = defineProps<{ shopId: number; settlements: Settlement[] }>()

const rows = computed(() => {
  const listed = props.settlements.map((one) => ({ ...one, id: one.payoutId ?? one.from }))
  return [...new Map(listed.map((one) => [one.id, one])).values()].sort((one, other) => other.to.localeCompare(one.to))
})
const columns = computed<Column[]>(() => [
  { key: 'period', label: words('period') },
  { key: 'amount', label: t('amount') },
  { key: 'time', label: t('settledAt') },
])
</script>

<template>
  <DataTable :columns="columns" :rows="rows">
    <template #period="{ row }">
      <template v-if="row.payoutId">
        <b>{{ t('upTo', { day: row.to }) }}</b>
        <span class="console-note">{{ t(row.isWaiting ? 'waitingPayout' : 'payout', { id: row.payoutId }) }}</span>
      </template>
      <RouterLink v-else class="console-link" :to="{ query: { shop: shopId, from: row.from, to: row.to } }"><b>{{ formatPeriod(row) }}</b></RouterLink>
    </template>
    <template #amount="{ row }">{{ formatSum(row.amount) }}</template>
    <template #time="{ row }">{{ formatDateTime(row.createTime) }}</template>
  </DataTable>
</template>
