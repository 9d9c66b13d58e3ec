<script setup lang="ts">
import { ElAlert, ElTag } from 'element-plus'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import { formatDateTime } from '@/shared/format'
import { site } from '@/shared/site'
import { providerName } from '@/shared/trade/texts'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import { formatSum } from '../parts/money'
import PagedTable from '../parts/PagedTable.vue'
import { useTable } from '../parts/useTable'
import { words } from '../texts'
import type { Column } from '../types'
import BillCheck from './BillCheck.vue'
import { t } from './texts'

const providers = site().paymentMethods.filter((method) => method !== 'sandbox')

const table = useTable(async (query) => {
  const page = await dataOf(api.GET('/admin/bills', { params: { query } }))
  return { ...page, rows: page.rows.map((bill) => ({ ...bill, id: `${bill.provider}/${bill.day}` })) }
})

const columns = computed<Column[]>(() => [
  { key: 'bill', label: t('bill') },
  { key: 'payments', label: t('payments') },
  { key: 'refunds', label: t('refunds') },
  { key: 'fees', label: t('fees') },
  { key: 'outcome', label: t('outcome') },
])
</script>

<template>
  <ConsoleScreen :title="words('bills')" :hint="t('hint')">
    <div class="console-stack">
      <BillCheck v-if="providers.length > 0" :providers="providers" @tried="table.load.reload" />
      <ElAlert v-else type="info" :title="t('noProvider')" :closable="false" show-icon />
      <PagedTable :table="table" :columns="columns" :empty-text="t('none')" :no-match-text="t('none')">
        <template #bill="{ row }"><b>{{ row.day }}</b><span class="console-note">{{ providerName(row.provider) }}</span></template>
        <template v-for="side in ['payments', 'refunds'] as const" #[side]="{ row }" :key="side">
          {{ formatSum(row[side].amount) }}<span class="console-note">{{ t('lines', { n: row[side].count }) }}</span>
        </template>
        <template #fees="{ row }">{{ formatSum(row.fees) }}</template>
        <template #outcome="{ row }">
          <RouterLink v-if="row.differences > 0" class="console-link" to="/console/problems">
            <ElTag type="warning" round disable-transitions>{{ t('differences', { n: row.differences }) }}</ElTag>
          </RouterLink>
          <ElTag v-else type="success" round disable-transitions>{{ t('agreed') }}</ElTag>
          <span class="console-note">{{ formatDateTime(row.checkTime) }}</span>
        </template>
      </PagedTable>
    </div>
  </ConsoleScreen>
</template>
