<script setup lang="ts">
import { Download, Refresh } from '@element-plus/icons-vue'
import { ElButton, ElOption, ElSelect, ElTag } from 'element-plus'
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { api, dataOf, send } from '@/shared/api/client'
import { formatDateTime, formatMoney } from '@/shared/format'
import { isAdmin } from '@/shared/session'
import { common } from '@/shared/texts'
import { standingOf } from '@/shared/trade/standing'
import { statusName } from '@/shared/trade/texts'
import { attempt, attemptUntilSure, confirmed } from '../parts/actions'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import DayField from '../parts/DayField.vue'
import PagedTable from '../parts/PagedTable.vue'
import { useDayFilter } from '../parts/period'
import SearchBox from '../parts/SearchBox.vue'
import ShopPicker from '../parts/ShopPicker.vue'
import { useChoiceFilter, useNumberFilter, useTable, useTextFilter } from '../parts/useTable'
import { words } from '../texts'
import type { Column, OrderRow, Tone } from '../types'
import { downloadOrders, type OrderFilter } from './download'
import HistoryDialog from './HistoryDialog.vue'
import { orderNumberIn } from './orderNumber'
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

const search = useTextFilter('id')
const orderNumber = computed<string | undefined>(() => orderNumberIn(search.value ?? ''))
const isHopeless = computed<boolean>(() => search.value !== undefined && orderNumber.value === undefined)
const voucherId = useNumberFilter('voucher')
const userId = useNumberFilter('user')
const shopId = useNumberFilter('shop')
const status = useChoiceFilter('status', statuses)
const from = useDayFilter('from')
const to = useDayFilter('to')
const filter = (): OrderFilter => ({
  id: orderNumber.value,
  voucherId: voucherId.value,
  userId: userId.value,
  shopId: shopId.value,
  status: status.value,
  from: from.value,
  to: to.value,
})
const table = useTable<OrderRow>(async (paging) =>
  isHopeless.value ? { rows: [], total: 0 } : dataOf(api.GET('/admin/orders', { params: { query: { ...paging, ...filter() } } })),
)
const isExporting = ref(false)
const opened = ref<OrderRow>()

const columns = computed<Column[]>(() => [
  { key: 'id', label: t('order') },
  { key: 'voucher', label: words('voucher') },
  { key: 'buyer', label: t('buyer') },
  { key: 'amount', label: t('amount') },
  { key: 'status', label: words('status') },
  { key: 'actions', label: words('actions') },
])

async function exportAll(): Promise<void> {
  isExporting.value = true
  await attempt(() => downloadOrders(filter()))
  isExporting.value = false
}

/** The site returns what was paid online, and the shop what it took at its counter. */
function mayRecordRefund({ status, paidAtCounter }: OrderRow): boolean {
  return status === 'refunding' && (isAdmin.value || paidAtCounter)
}

async function recordRefund({ id, nickName, payValue, refundValue = payValue, paidAtCounter }: OrderRow): Promise<void> {
  const question = t(paidAtCounter ? 'confirmCounterRefund' : 'confirmRefund', { name: nickName, amount: formatMoney(refundValue) })
  if (!(await confirmed(t('recordRefund'), question))) return
  await attemptUntilSure(() => send(api.POST('/admin/orders/{id}/refunded', { params: { path: { id } } })), common('saved'))
  await table.load.reload()
}
</script>

<template>
  <ConsoleScreen :title="words('orders')" :hint="t('hint')">
    <template #actions>
      <ElButton :icon="Refresh" @click="table.load.reload">{{ t('refresh') }}</ElButton>
      <ElButton type="primary" :icon="Download" :loading="isExporting" :disabled="isHopeless" @click="exportAll">{{ t('export') }}</ElButton>
    </template>
    <PagedTable :table="table" :columns="columns" :empty-text="t('none')" :no-match-text="search && t('numberWanted')">
      <template #filters>
        <SearchBox v-model="search" :label="t('search')" :maxlength="40" inputmode="numeric" />
        <ShopPicker v-model="shopId" />
        <ElSelect v-model="status" :placeholder="t('allStatuses')" :aria-label="words('status')" clearable>
          <ElOption v-for="choice in statuses" :key="choice" :value="choice" :label="statusName(choice)" />
        </ElSelect>
        <div class="days">
          <DayField v-model="from" :label="words('firstDay')" />
          <DayField v-model="to" :label="words('lastDay')" />
        </div>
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
      <template #amount="{ row }">
        {{ formatMoney(row.payValue) }}
        <span v-if="row.paidAtCounter" class="console-note">{{ t('paidAtCounter') }}</span>
        <span v-if="row.status === 'refunding' || row.status === 'refunded'" class="console-note">
          {{ t('refundOf', { amount: formatMoney(row.refundValue ?? row.payValue) }) }}
        </span>
      </template>
      <template #status="{ row }">
        <ElTag :type="tones[row.status]" round disable-transitions>{{ standingOf(row) }}</ElTag>
        <span v-if="row.uses && row.uses > 1" class="console-note">{{ t('visitsUsed', { visits: row.visits, uses: row.uses }) }}</span>
      </template>
      <template #actions="{ row }">
        <ElButton v-if="mayRecordRefund(row)" link @click="recordRefund(row)">{{ t('recordRefund') }}</ElButton>
        <ElButton link type="primary" @click="opened = row">{{ t('history') }}</ElButton>
      </template>
    </PagedTable>
    <HistoryDialog v-if="opened" :order="opened" @closed="opened = undefined" />
  </ConsoleScreen>
</template>

<style scoped>
.days { display: flex; gap: 10px; }

@media (max-width: 480px) {
  .days { width: 100%; }
}
</style>
