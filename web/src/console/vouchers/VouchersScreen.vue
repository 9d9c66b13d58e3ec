<script setup lang="ts">
import { Plus, Timer } from '@element-plus/icons-vue'
import { ElButton, ElRadioButton, ElRadioGroup } from 'element-plus'
import { computed, ref } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import { formatMoney } from '@/shared/format'
import { common } from '@/shared/texts'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import PagedTable from '../parts/PagedTable.vue'
import ShopPicker from '../parts/ShopPicker.vue'
import { useChoiceFilter, useNumberFilter, useTable } from '../parts/useTable'
import { words } from '../texts'
import type { Column, VoucherRow } from '../types'
import ExtendDialog from './ExtendDialog.vue'
import PhaseTag from './PhaseTag.vue'
import SaleControls from './SaleControls.vue'
import { t } from './texts'
import VoucherDialog from './VoucherDialog.vue'
import VoucherLimits from './VoucherLimits.vue'

const kinds = ['plain', 'flash'] as const

const router = useRouter()
const shopId = useNumberFilter('shop')
const kind = useChoiceFilter('kind', kinds)
const table = useTable((paging) =>
  dataOf(api.GET('/admin/vouchers', { params: { query: { ...paging, shopId: shopId.value, kind: kind.value } } })),
)
const creating = ref<VoucherRow['kind']>()
const editing = ref<VoucherRow>()
const extending = ref<VoucherRow>()

const columns = computed<Column[]>(() => [
  { key: 'title', label: words('voucher') },
  { key: 'price', label: t('price') },
  { key: 'kind', label: t('kind') },
  { key: 'status', label: words('status') },
  { key: 'actions', label: words('actions') },
])

async function watchIfFlash(id: number): Promise<void> {
  if (creating.value === 'flash') await router.push(`/console/live/${id}`)
}
</script>

<template>
  <ConsoleScreen :title="words('vouchers')" :hint="t('hint')">
    <template #actions>
      <ElButton :icon="Plus" @click="creating = 'plain'">{{ t('createPlain') }}</ElButton>
      <ElButton type="primary" :icon="Timer" @click="creating = 'flash'">{{ t('createFlash') }}</ElButton>
    </template>
    <PagedTable :table="table" :columns="columns" :empty-text="t('none')">
      <template #filters>
        <ShopPicker v-model="shopId" />
        <ElRadioGroup :model-value="kind ?? 'all'" :aria-label="t('kind')" @change="kind = kinds.find((one) => one === $event)">
          <ElRadioButton v-for="choice in ['all', ...kinds] as const" :key="choice" :value="choice">{{ t(choice) }}</ElRadioButton>
        </ElRadioGroup>
      </template>
      <template #title="{ row }">
        <b>{{ row.title }}</b>
        <span class="console-note">#{{ row.id }} · {{ row.shopName }}</span>
      </template>
      <template #price="{ row }"><b>{{ formatMoney(row.payValue) }}</b> / {{ formatMoney(row.actualValue) }}</template>
      <template #kind="{ row }">
        {{ t(row.kind) }}
        <template v-if="row.total !== undefined">· {{ t('left', { left: row.stock ?? 0, total: row.total ?? 0 }) }}</template>
        <VoucherLimits :voucher="row" />
      </template>
      <template #status="{ row }">
        <PhaseTag :status="row.status" :begin-time="row.beginTime" :end-time="row.endTime ?? row.useUntil" :left="row.stock" :is-halted="row.isHalted" :is-plain="row.kind === 'plain'" />
      </template>
      <template #actions="{ row }">
        <div>
          <ElButton v-if="row.kind === 'flash'" link type="primary" :tag="RouterLink" :to="`/console/live/${row.id}`">{{ t('watch') }}</ElButton>
          <ElButton link type="primary" :tag="RouterLink" :to="`/console/orders?voucher=${row.id}`">{{ words('orders') }}</ElButton>
          <ElButton link type="primary" @click="editing = row">{{ common('edit') }}</ElButton>
          <ElButton link type="primary" @click="extending = row">{{ t('extendSold') }}</ElButton>
        </div>
        <div><SaleControls :voucher="row" link @changed="table.load.reload" /></div>
      </template>
    </PagedTable>
    <VoucherDialog v-if="creating" :kind="creating" :shop-id="shopId" @published="watchIfFlash" @closing="table.load.reload" @closed="creating = undefined" />
    <VoucherDialog v-if="editing" :kind="editing.kind" :voucher="editing" @closing="table.load.reload" @closed="editing = undefined" />
    <ExtendDialog v-if="extending" :voucher="extending" @closed="extending = undefined" />
  </ConsoleScreen>
</template>
