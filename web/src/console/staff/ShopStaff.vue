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
import type { Branch, Column, Member } from '../types'
import MemberDialog from './MemberDialog.vue'
import { t } from './texts'

const { shopId } = defineProps<{ shopId: number }>()

const team = useLoad(() => dataOf(api.GET('/shop/{id}/staff', { params: { path: { id: shopId } } })))
const rows = computed(() => team.data?.map((member) => ({ ...member, id: member.userId })) ?? [])
const merchant = useLoad(() => send(api.GET('/shop/{id}/merchant', { params: { path: { id: shopId } } })))
const otherBranches = computed<Branch[]>(() => merchant.data?.branches.filter(({ id }) => id !== shopId) ?? [])
const adding = ref<Member['role']>()

const columns = computed<Column[]>(() => [
  { key: 'person', label: t('person') },
  { key: 'phone', label: t('phone') },
  { key: 'role', label: t('role') },
  ...(otherBranches.value.length > 0 ? [{ key: 'branches', label: t('alsoAt') }] : []),
  { key: 'actions', label: words('actions') },
])

function otherBranchesOf({ role, shopIds }: Member): string {
  if (role === 'owner') return t('allBranches')
  return otherBranches.value.flatMap(({ id, name }) => (shopIds.includes(id) ? name : [])).join(t('comma')) || '–'
}

function removalQuestion({ nickName: name, role, shopIds }: Member): string {
  if (role === 'cashier') return t(shopIds.length > 1 ? 'confirmRemoveHere' : 'confirmRemoveCashier', { name })
  const isLast = rows.value.filter((member) => member.role === 'owner').length === 1
  return t(isLast ? 'confirmRemoveLastOwner' : 'confirmRemoveOwner', { name })
}

async function remove(member: Member): Promise<void> {
  if (!(await confirmed(t('remove'), removalQuestion(member)))) return
  await attemptRemoval(() => send(api.DELETE('/shop/{id}/staff/{userId}', { params: { path: { id: shopId, userId: member.userId } } })))
  await team.reload()
}
</script>

<template>
  <div class="console-card">
    <div class="console-bar">
      <h2>{{ team.data ? t('count', { n: rows.length }) : words('staff') }}</h2>
      <div>
        <ElButton v-if="isAdmin" @click="adding = 'owner'">{{ t('addOwner') }}</ElButton>
        <ElButton type="primary" :icon="Plus" @click="adding = 'cashier'">{{ t('addCashier') }}</ElButton>
      </div>
    </div>
    <LoadState :loading="!team.data" :error="team.error ?? merchant.error" :empty="rows.length === 0" :empty-text="t('none')" @retry="team.reload(), merchant.reload()">
      <DataTable :columns="columns" :rows="rows">
        <template #person="{ row }"><NamedPicture :src="row.icon" :note="`#${row.id}`" is-person>{{ row.nickName }}</NamedPicture></template>
        <template #phone="{ row }">{{ row.phone ?? '–' }}</template>
        <template #branches="{ row }">{{ otherBranchesOf(row) }}</template>
        <template #role="{ row }">
          <ElTag :type="row.role === 'owner' ? 'primary' : 'info'" round disable-transitions>{{ merchantTerm(row.role) }}</ElTag>
        </template>
        <template #actions="{ row }">
          <ElButton v-if="isAdmin || row.role === 'cashier'" link @click="remove(row)">{{ t('remove') }}</ElButton>
        </template>
      </DataTable>
    </LoadState>
    <MemberDialog v-if="adding" :shop-id="shopId" :role="adding" :team="rows" :other-branches="otherBranches" @closing="team.reload" @closed="adding = undefined" />
  </div>
</template>
