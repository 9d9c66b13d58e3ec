<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue'
import { ElButton, ElOption, ElSelect, ElTag } from 'element-plus'
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import LoadState from '@/shared/LoadState.vue'
import { splitPictures } from '@/shared/pictures'
import { isAdmin } from '@/shared/session'
import { shopTypeName, useShopTypes } from '@/shared/shopTypes'
import { common } from '@/shared/texts'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import NamedPicture from '../parts/NamedPicture.vue'
import PagedTable from '../parts/PagedTable.vue'
import SearchBox from '../parts/SearchBox.vue'
import { useNumberFilter, useTable, useTextFilter } from '../parts/useTable'
import { words } from '../texts'
import type { Column, ShopRow } from '../types'
import ShopDialog from './ShopDialog.vue'
import { t } from './texts'

const maxSearchLength = 128

const name = useTextFilter('name', maxSearchLength)
const typeId = useNumberFilter('type')
const table = useTable((paging) =>
  dataOf(api.GET('/admin/shops', { params: { query: { ...paging, name: name.value, typeId: typeId.value } } })),
)
const types = useShopTypes()
const dialog = ref<{ shop?: ShopRow }>()

const columns = computed<Column[]>(() => [
  { key: 'name', label: words('shop') },
  { key: 'type', label: t('type') },
  { key: 'address', label: t('address') },
  { key: 'price', label: t('perPerson') },
  { key: 'score', label: t('score') },
  { key: 'actions', label: words('actions') },
])

function typeNameOf(shop: ShopRow): string {
  const type = types.data?.find(({ id }) => id === shop.typeId)
  return type ? shopTypeName(type) : `#${shop.typeId}`
}
</script>

<template>
  <ConsoleScreen :title="words('shops')" :hint="t('hint')">
    <template #actions>
      <ElButton v-if="isAdmin" type="primary" :icon="Plus" :disabled="!types.data" @click="dialog = {}">{{ t('create') }}</ElButton>
    </template>
    <LoadState :loading="!types.data" :error="types.error" @retry="types.reload(), table.load.reload()">
      <PagedTable :table="table" :columns="columns" :empty-text="t('none')">
        <template #filters>
          <SearchBox v-model="name" :label="t('search')" :maxlength="maxSearchLength" />
          <ElSelect v-model="typeId" :placeholder="t('allTypes')" :aria-label="t('type')" clearable>
            <ElOption v-for="type in types.data" :key="type.id" :value="type.id" :label="shopTypeName(type)" />
          </ElSelect>
        </template>
        <template #name="{ row }">
          <NamedPicture :src="splitPictures(row.images)[0]" :note="[`#${row.id}`, row.phone].filter(Boolean).join(' · ')">
            <RouterLink class="console-link" :to="`/shops/${row.id}`">{{ row.name }}</RouterLink>
          </NamedPicture>
        </template>
        <template #type="{ row }">
          <ElTag type="info" disable-transitions>{{ typeNameOf(row) }}</ElTag>
        </template>
        <template #address="{ row }">{{ row.address }}<span class="console-note">{{ row.area }}</span></template>
        <template #price="{ row }">{{ row.avgPrice ? `¥${row.avgPrice}` : '–' }}</template>
        <template #score="{ row }">{{ row.score ? `★ ${(row.score / 10).toFixed(1)}` : '–' }}</template>
        <template #actions="{ row }">
          <ElButton link type="primary" :tag="RouterLink" :to="`/console/vouchers?shop=${row.id}`">{{ t('vouchers') }}</ElButton>
          <ElButton link type="primary" :tag="RouterLink" :to="`/console/trends?shop=${row.id}`">{{ words('trends') }}</ElButton>
          <ElButton link type="primary" @click="dialog = { shop: row }">{{ common('edit') }}</ElButton>
        </template>
      </PagedTable>
    </LoadState>
    <ShopDialog v-if="dialog && types.data" :shop="dialog.shop" :types="types.data" @closing="table.load.reload" @closed="dialog = undefined" />
  </ConsoleScreen>
</template>
