<!-- The server gives a preview whole, so it is paged here. -->
<script setup lang="ts">
import { computed, watch } from 'vue'
import { formatSum } from '../parts/money'
import PagedTable from '../parts/PagedTable.vue'
import { useTable } from '../parts/useTable'
import type { Column, Due } from '../types'
import PayeeAccount from './PayeeAccount.vue'
import { t } from './texts'

const { payouts } = defineProps<{ payouts: Due[] }>()

const table = useTable(({ current, size }) => {
  const rows = payouts.slice((current - 1) * size, current * size).map((due) => ({ ...due, id: `${due.merchantId}/${due.shopId}` }))
  return Promise.resolve({ rows, total: payouts.length })
})
watch(() => payouts, table.load.reload)

const columns = computed<Column[]>(() => [
  { key: 'payee', label: t('payee') },
  { key: 'account', label: t('account') },
  { key: 'amount', label: t('amount') },
])
</script>

<template>
  <PagedTable :table="table" :columns="columns" :empty-text="t('nothingDue')" :no-match-text="t('nothingDue')">
    <template #payee="{ row }"><b>{{ row.payee }}</b></template>
    <template #account="{ row }"><PayeeAccount :due="row" /></template>
    <template #amount="{ row }">{{ formatSum(row.amount) }}</template>
  </PagedTable>
</template>
