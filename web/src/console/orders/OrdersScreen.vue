<script setup lang="ts">
import { Download, Refresh } from '@element-plus/icons-vue'
import { ElButton, ElOption, ElSelect, ElTag } from 'element-plus'
import { computed, ref } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import { actsAs } from '@/shared/session'
import { statusName } from '@/shared/trade/texts'
import { attempt } from '../parts/actions'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import DayField from '../parts/DayField.vue'
import { useDayFilter } from '../parts/period'
import SearchBox from '../parts/SearchBox.vue'
import ShopPicker from '../parts/ShopPicker.vue'
import { useChoiceFilter, useNumberFilter, useTable, useTextFilter } from '../parts/useTable'
import { words } from '../texts'
import type { OrderRow } from '../types'
import { downloadOrders, type OrderFilter } from './download'
import { orderNumberIn } from './orderNumber'
import OrderTable from './OrderTable.vue'
import { storedStatuses } from './status'
import { t } from './texts'

const maxTradeNoLength = 64

const search = useTextFilter('id')
const orderNumber = computed<string | undefined>(() => orderNumberIn(search.value ?? ''))
const isHopeless = computed<boolean>(() => search.value !== undefined && orderNumber.value === undefined)
const tradeNo = useTextFilter('trade', maxTradeNoLength)
const voucherId = useNumberFilter('voucher')
const userId = useNumberFilter('user')
const shopId = useNumberFilter('shop')
const status = useChoiceFilter('status', storedStatuses)
const from = useDayFilter('from')
const to = useDayFilter('to')
const filter = (): OrderFilter => ({
  id: orderNumber.value,
  // An export puts an apostrophe before a long number, and WeChat's bill a backtick.
  tradeNo: tradeNo.value?.replace(/[\s'`]/g, '') || undefined,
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
const readsBooks = computed<boolean>(() => actsAs('owner', 'finance'))

async function exportAll(): Promise<void> {
  isExporting.value = true
  await attempt(() => downloadOrders(filter()))
  isExporting.value = false
}
</script>

<template>
  <ConsoleScreen :title="words('orders')" :hint="t('hint')">
    <template #actions>
      <ElButton :icon="Refresh" @click="table.load.reload">{{ t('refresh') }}</ElButton>
      <ElButton v-if="readsBooks" type="primary" :icon="Download" :loading="isExporting" :disabled="isHopeless" @click="exportAll">{{ t('export') }}</ElButton>
    </template>
    <OrderTable :table="table" :no-match-text="search && t('numberWanted')">
      <template #filters>
        <SearchBox v-model="search" :label="t('search')" :maxlength="40" inputmode="numeric" />
        <SearchBox v-model="tradeNo" :label="t('tradeSearch')" :maxlength="maxTradeNoLength" />
        <ShopPicker v-if="readsBooks" v-model="shopId" />
        <ElSelect v-model="status" :placeholder="t('allStatuses')" :aria-label="words('status')" clearable>
          <ElOption v-for="choice in storedStatuses" :key="choice" :value="choice" :label="statusName(choice)" />
        </ElSelect>
        <div class="days">
          <DayField v-model="from" :label="words('firstDay')" />
          <DayField v-model="to" :label="words('lastDay')" />
        </div>
        <ElTag v-if="voucherId" size="large" closable @close="voucherId = undefined">{{ words('voucher') }} #{{ voucherId }}</ElTag>
        <ElTag v-if="userId" size="large" closable @close="userId = undefined">{{ t('buyer') }} #{{ userId }}</ElTag>
      </template>
    </OrderTable>
  </ConsoleScreen>
</template>

<style scoped>
.days { display: flex; gap: 10px; }

@media (max-width: 480px) {
  .days { width: 100%; }
}
</style>
