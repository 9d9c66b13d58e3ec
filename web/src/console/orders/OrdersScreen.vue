<script setup lang="ts">
import { Refresh } from '@element-plus/icons-vue'
import { ElButton, ElOption, ElSelect, ElTag } from 'element-plus'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import { formatDateTime, formatMoney } from '@/shared/format'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import PagedTable from '../parts/PagedTable.vue'
import SearchBox from '../parts/SearchBox.vue'
import { useChoiceFilter, useNumberFilter, useTable, useTextFilter } from '../parts/useTable'
import { words } from '../texts'
import type { Column, OrderRow, Tone } from '../types'
import { t } from './texts'

const tones: Record<OrderRow['status'], Tone> = {
  queued: 'warning',
  unpaid: 'warning',
  reserved: 'primary',
  paid: 'success',
  used: 'info',
  cancelled: 'info',
  refunding: 'warning',
  refunded: 'info',
  failed: 'danger',
}
// A queued order is not stored yet, so this list never has one.
const statuses = (Object.keys(tones) as OrderRow['status'][]).filter((status) => status !== 'queued')

const id = useTextFilter('id')
const voucherId = useNumberFilter('voucher')
const userId = useNumberFilter('user')
const status = useChoiceFilter('status', statuses)
const table = useTable((paging) => {
  const query = { ...paging, id: id.value, voucherId: voucherId.value, userId: userId.value, status: status.value }
  return dataOf(api.GET('/admin/orders', { params: { query } }))
})

const columns = computed<Column[]>(() => [
  { key: 'id', label: t('order') },
  { key: 'voucher', label: words('voucher') },
  { key: 'buyer', label: t('buyer') },
  { key: 'amount', label: t('amount') },
  { key: 'status', label: words('status') },
])
</script>

<template>
  <ConsoleScreen :title="words('orders')" :hint="t('hint')">
    <template #actions>
      <ElButton :icon="Refresh" @click="table.load.reload">{{ t('refresh') }}</ElButton>
    </template>
    <PagedTable :table="table" :columns="columns" :empty-text="t('none')">
      <template #filters>
        <SearchBox v-model="id" :label="t('search')" :maxlength="19" inputmode="numeric" />
        <ElSelect v-model="status" :placeholder="t('allStatuses')" :aria-label="words('status')" clearable>
          <ElOption v-for="choice in statuses" :key="choice" :value="choice" :label="t(choice)" />
        </ElSelect>
        <ElTag v-if="voucherId" size="large" closable @close="voucherId = undefined">{{ words('voucher') }} #{{ voucherId }}</ElTag>
        <ElTag v-if="userId" size="large" closable @close="userId = undefined">{{ t('buyer') }} #{{ userId }}</ElTag>
      </template>
      <template #id="{ row }">
        <b>{{ row.id }}</b>
        <span class="console-note">{{ formatDateTime(row.createTime) }}</span>
      </template>
      <template #voucher="{ row }">
        <RouterLink class="console-link" :to="{ query: { voucher: row.voucherId } }">{{ row.title }}</RouterLink>
        <span class="console-note">{{ row.shopName }}</span>
      </template>
      <template #buyer="{ row }">
        <RouterLink class="console-link" :to="{ query: { user: row.userId } }">{{ row.nickName }}</RouterLink>
        <span class="console-note">#{{ row.userId }}</span>
      </template>
      <template #amount="{ row }">{{ formatMoney(row.payValue) }}</template>
      <template #status="{ row }"><ElTag :type="tones[row.status]" round disable-transitions>{{ t(row.status) }}</ElTag></template>
    </PagedTable>
  </ConsoleScreen>
</template>
