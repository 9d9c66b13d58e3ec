<script setup lang="ts">
import { computed } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import { formatDateTime } from '@/shared/format'
import { useShopTypes } from '@/shared/shopTypes'
import { common } from '@/shared/texts'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import PagedTable from '../parts/PagedTable.vue'
import ShopPicker from '../parts/ShopPicker.vue'
import { useNumberFilter, useTable } from '../parts/useTable'
import { words } from '../texts'
import type { Column } from '../types'
import { describeDetail, isAutomatic } from './detail'
import { actionName, t } from './texts'
import TrailChanges from './TrailChanges.vue'

const shopId = useNumberFilter('shop')
const table = useTable((paging) => dataOf(api.GET('/admin/trail', { params: { query: { ...paging, shopId: shopId.value } } })))
const types = useShopTypes()

const columns = computed<Column[]>(() => [
  { key: 'action', label: t('action') },
  { key: 'detail', label: t('detail') },
  { key: 'shop', label: words('shop') },
  { key: 'actor', label: t('actor') },
])
</script>

<template>
  <ConsoleScreen :title="words('trail')" :hint="t('hint')">
    <PagedTable :table="table" :columns="columns" :empty-text="t('none')">
      <template #filters><ShopPicker v-model="shopId" /></template>
      <template #action="{ row }">
        <b>{{ actionName(row.action) }}</b>
        <span class="console-note">{{ formatDateTime(row.createTime) }}</span>
      </template>
      <template #detail="{ row }">
        <div class="detail">{{ describeDetail(row) || '–' }}</div>
        <TrailChanges v-if="row.changes.length > 0" class="detail" :changes="row.changes" :types="types.data" />
        <span v-if="row.subjectId !== '0'" class="console-note">#{{ row.subjectId }}</span>
      </template>
      <template #shop="{ row }">{{ row.shopName ?? '–' }}</template>
      <template #actor="{ row }">
        <template v-if="row.actorId">{{ row.actorName ?? common('formerUser') }}<span class="console-note">#{{ row.actorId }}</span></template>
        <template v-else>{{ t(isAutomatic(row) ? 'automatic' : 'operator') }}</template>
      </template>
    </PagedTable>
  </ConsoleScreen>
</template>

<style scoped>
.detail { max-width: 26em; }
</style>
