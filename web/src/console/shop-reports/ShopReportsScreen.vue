<script setup lang="ts">
import { ElButton } from 'element-plus'
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { api, dataOf, send } from '@/shared/api/client'
import { formatDateTime } from '@/shared/format'
import { isAdmin } from '@/shared/session'
import { attemptRemoval } from '../parts/actions'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import PagedTable from '../parts/PagedTable.vue'
import { useTable } from '../parts/useTable'
import StatusDialog from '../shops/StatusDialog.vue'
import StatusTag from '../shops/StatusTag.vue'
import { t as shopText } from '../shops/texts'
import { words } from '../texts'
import type { Column, ShopReportRow } from '../types'
import { t } from './texts'

const table = useTable((paging) => dataOf(api.GET('/admin/shop-reports', { params: { query: paging } })))
const acting = ref<ShopReportRow>()

const columns = computed<Column[]>(() => [
  { key: 'shop', label: words('shop') },
  { key: 'status', label: words('status') },
  { key: 'report', label: t('report') },
  { key: 'reporter', label: t('reporter') },
  { key: 'actions', label: words('actions') },
])

async function dismiss({ id }: ShopReportRow): Promise<void> {
  await attemptRemoval(() => send(api.DELETE('/admin/shop-reports/{id}', { params: { path: { id } } })), t('dismissed'))
  await table.load.reload()
}
</script>

<template>
  <ConsoleScreen :title="words('shopReports')" :hint="t('hint')">
    <PagedTable :table="table" :columns="columns" :empty-text="t('none')">
      <template #shop="{ row }">
        <RouterLink class="console-link" :to="`/shops/${row.shopId}`"><b>{{ row.shopName }}</b></RouterLink>
        <span class="console-note">#{{ row.shopId }} · {{ row.shopAddress }}</span>
      </template>
      <template #status="{ row }"><StatusTag :status="row.shopStatus" /></template>
      <template #report="{ row }">{{ t(row.kind) }}<span class="console-note typed">{{ row.note }}</span></template>
      <template #reporter="{ row }">{{ row.nickName }}<span class="console-note">{{ formatDateTime(row.createTime) }}</span></template>
      <template #actions="{ row }">
        <ElButton v-if="isAdmin" link type="primary" :tag="RouterLink" :to="{ path: '/console/shops', query: { name: row.shopName } }">{{ t('correct') }}</ElButton>
        <ElButton v-if="isAdmin" link type="primary" @click="acting = row">{{ shopText('changeStatus') }}</ElButton>
        <ElButton link @click="dismiss(row)">{{ t('dismiss') }}</ElButton>
      </template>
    </PagedTable>
    <StatusDialog v-if="acting" :shop="{ id: acting.shopId, name: acting.shopName, status: acting.shopStatus }" @closing="table.load.reload" @closed="acting = undefined" />
  </ConsoleScreen>
</template>

<style scoped>
.typed { max-width: 22em; white-space: pre-wrap; }
</style>
