<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue'
import { ElButton } from 'element-plus'
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { api, dataOf, send } from '@/shared/api/client'
import type { ShopType } from '@/shared/api/types'
import LoadState from '@/shared/LoadState.vue'
import { shopTypeIcon } from '@/shared/pictures'
import { common } from '@/shared/texts'
import { useLoad } from '@/shared/useLoad'
import { attemptRemoval, confirmed } from '../parts/actions'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import DataTable from '../parts/DataTable.vue'
import NamedPicture from '../parts/NamedPicture.vue'
import { words } from '../texts'
import type { Column } from '../types'
import ShopTypeDialog from './ShopTypeDialog.vue'
import { t } from './texts'

const types = useLoad(() => dataOf(api.GET('/shop-type/list')))
const rows = computed<ShopType[]>(() => types.data ?? [])
const nextSort = computed<number>(() => Math.max(0, ...rows.value.map((type) => type.sort)) + 1)
const dialog = ref<{ type?: ShopType }>()

const columns = computed<Column[]>(() => [
  { key: 'name', label: words('name') },
  { key: 'sort', label: t('sort') },
  { key: 'actions', label: words('actions') },
])

async function remove({ id, name }: ShopType): Promise<void> {
  if (!(await confirmed(common('delete'), t('confirmDelete', { name })))) return
  await attemptRemoval(() => send(api.DELETE('/shop-type/{id}', { params: { path: { id } } })), t('deleted'))
  await types.reload()
}
</script>

<template>
  <ConsoleScreen :title="words('shopTypes')" :hint="t('hint')">
    <template #actions>
      <ElButton type="primary" :icon="Plus" @click="dialog = {}">{{ t('create') }}</ElButton>
    </template>
    <div class="console-card">
      <LoadState :loading="!types.data" :error="types.error" :empty="rows.length === 0" :empty-text="t('none')" @retry="types.reload">
        <DataTable :columns="columns" :rows="rows">
          <template #name="{ row }">
            <NamedPicture :src="shopTypeIcon(row.icon)" :note="`#${row.id}`">{{ row.name }}</NamedPicture>
          </template>
          <template #sort="{ row }">{{ row.sort }}</template>
          <template #actions="{ row }">
            <ElButton link type="primary" :tag="RouterLink" :to="`/console/shops?type=${row.id}`">{{ words('shops') }}</ElButton>
            <ElButton link type="primary" @click="dialog = { type: row }">{{ common('edit') }}</ElButton>
            <ElButton link @click="remove(row)">{{ common('delete') }}</ElButton>
          </template>
        </DataTable>
      </LoadState>
    </div>
    <ShopTypeDialog v-if="dialog" :type="dialog.type" :next-sort="nextSort" @closing="types.reload" @closed="dialog = undefined" />
  </ConsoleScreen>
</template>
