<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue'
import { ElButton, ElTag } from 'element-plus'
import { computed, ref } from 'vue'
import { api, dataOf, send } from '@/shared/api/client'
import LoadState from '@/shared/LoadState.vue'
import { isAdmin } from '@/shared/session'
import { merchantTerm } from '@/shared/trade/texts'
import { useLoad } from '@/shared/useLoad'
import { attemptRemoval, confirmed } from '../parts/actions'
import DataTable from '../parts/DataTable.vue'
import NamedPicture from '../parts/NamedPicture.vue'
import { words } from '../texts'
import type { Column, Member } from '../types'
import CashierDialog from './CashierDialog.vue'
import { t } from './texts'

const { shopId } = defineProps<{ shopId: number }>()

const team = useLoad(() => dataOf(api.GET('/shop/{id}/staff', { params: { path: { id: shopId } } })))
const rows = computed(() => team.data?.map((member) => ({ ...member, id: member.userId })) ?? [])
const isAdding = ref(false)

const columns = computed<Column[]>(() => [
  { key: 'person', label: t('person') },
  { key: 'role', label: t('role') },
  { key: 'actions', label: words('actions') },
])

async function remove({ userId, nickName, role }: Member): Promise<void> {
  if (!(await confirmed(t('remove'), t(role === 'owner' ? 'confirmRemoveOwner' : 'confirmRemoveCashier', { name: nickName })))) return
  await attemptRemoval(() => send(api.DELETE('/shop/{id}/staff/{userId}', { params: { path: { id: shopId, userId } } })))
  await team.reload()
}
</script>

<template>
  <div class="console-card">
    <div class="console-bar">
      <h2>{{ team.data ? t('count', { n: rows.length }) : words('staff') }}</h2>
      <ElButton type="primary" :icon="Plus" @click="isAdding = true">{{ t('add') }}</ElButton>
    </div>
    <LoadState :loading="!team.data" :error="team.error" :empty="rows.length === 0" :empty-text="t('none')" @retry="team.reload">
      <DataTable :columns="columns" :rows="rows">
        <template #person="{ row }"><NamedPicture :src="row.icon" :note="`#${row.id}`" is-person>{{ row.nickName }}</NamedPicture></template>
        <template #role="{ row }">
          <ElTag :type="row.role === 'owner' ? 'primary' : 'info'" round disable-transitions>{{ merchantTerm(row.role) }}</ElTag>
        </template>
        <template #actions="{ row }">
          <ElButton v-if="isAdmin || row.role === 'cashier'" link @click="remove(row)">{{ t('remove') }}</ElButton>
        </template>
      </DataTable>
    </LoadState>
    <CashierDialog v-if="isAdding" :shop-id="shopId" :team="rows" @closing="team.reload" @closed="isAdding = false" />
  </div>
</template>
