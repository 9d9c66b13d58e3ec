<script setup lang="ts">
import { ElButton, ElTag } from 'element-plus'
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { formatDateTime, formatMoney } from '@/shared/format'
import { standingOf } from '@/shared/trade/standing'
import { providerName } from '@/shared/trade/texts'
import PagedTable from '../parts/PagedTable.vue'
import type { Table } from '../parts/useTable'
import { mayOpen } from '../sections'
import { words } from '../texts'
import type { Column, OrderRow } from '../types'
import HistoryDialog from './HistoryDialog.vue'
import { mayRecordRefund, recordRefund } from './recordRefund'
import { tones } from './status'
import { t } from './texts'

const { table, ofOneBuyer } = defineProps<{ table: Table<OrderRow>; noMatchText?: string; ofOneBuyer?: boolean }>()
const emit = defineEmits<{ refunded: [] }>()

const opened = ref<OrderRow>()

const columns = computed<Column[]>(() => [
  { key: 'id', label: t('order') },
  { key: 'voucher', label: words('voucher') },
  ...(ofOneBuyer ? [] : [{ key: 'buyer', label: t('buyer') }]),
  { key: 'amount', label: t('amount') },
  { key: 'status', label: words('status') },
  { key: 'actions', label: words('actions') },
])

const storyOf = ({ id }: OrderRow): string => `/console/orders/${id}`

async function record(order: OrderRow): Promise<void> {
  await recordRefund(order)
  emit('refunded')
  await table.load.reload()
}
</script>

<template>
  <PagedTable :table="table" :columns="columns" :empty-text="t('none')" :no-match-text="ofOneBuyer ? t('none') : noMatchText">
    <template v-if="$slots.filters" #filters><slot name="filters" /></template>
    <template #id="{ row }">
      <b>{{ row.id }}</b>
      <span class="console-note">{{ formatDateTime(row.createTime) }}</span>
      <span v-if="row.tradeNo" class="console-note">{{ t('tradeNoIs', { number: row.tradeNo }) }}</span>
    </template>
    <template #voucher="{ row }">
      <RouterLink class="console-link" :to="`/console/orders?voucher=${row.voucherId}`">{{ row.title }}</RouterLink>
      <span class="console-note">{{ row.shopName }}</span>
    </template>
    <template #buyer="{ row }">
      <RouterLink class="console-link" :to="`/console/orders?user=${row.userId}`">{{ row.nickName }}</RouterLink>
      <span class="console-note">#{{ row.userId }}</span>
    </template>
    <template #amount="{ row }">
      {{ formatMoney(row.payValue) }}
      <span v-if="row.paidAtCounter" class="console-note">{{ t('paidAtCounter') }}</span>
      <span v-else-if="row.paidWith" class="console-note">{{ providerName(row.paidWith) }}</span>
      <span v-if="row.status === 'refunding' || row.status === 'refunded'" class="console-note">
        {{ t('refundOf', { amount: formatMoney(row.refundValue ?? row.payValue) }) }}
      </span>
    </template>
    <template #status="{ row }">
      <ElTag :type="tones[row.status]" round disable-transitions>{{ standingOf(row) }}</ElTag>
      <span v-if="row.uses && row.uses > 1" class="console-note">{{ t('visitsUsed', { visits: row.visits, uses: row.uses }) }}</span>
    </template>
    <template #actions="{ row }">
      <ElButton v-if="mayRecordRefund(row)" link @click="record(row)">{{ t('recordRefund') }}</ElButton>
      <ElButton v-if="mayOpen(storyOf(row))" link type="primary" :tag="RouterLink" :to="storyOf(row)">{{ t('details') }}</ElButton>
      <ElButton v-else link type="primary" @click="opened = row">{{ t('history') }}</ElButton>
    </template>
  </PagedTable>
  <HistoryDialog v-if="opened" :order="opened" @closed="opened = undefined" />
</template>
