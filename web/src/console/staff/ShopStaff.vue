<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue'
import { ElButton, ElFormItem, ElInput, ElTag } from 'element-plus'
import { computed, ref } from 'vue'
import { api, dataOf, send } from '@/shared/api/client'
import LoadState from '@/shared/LoadState.vue'
import { isAdmin } from '@/shared/session'
import { merchantTerm } from '@/shared/trade/texts'
import { useLoad } from '@/shared/useLoad'
import { attempt, confirmed } from '../parts/actions'
import DataTable from '../parts/DataTable.vue'
import FormDialog from '../parts/FormDialog.vue'
import NamedPicture from '../parts/NamedPicture.vue'
import { requiredText } from '../parts/rules'
import { words } from '../texts'
import type { Column, Member } from '../types'
import { t } from './texts'

const { shopId } = defineProps<{ shopId: number }>()

const team = useLoad(() => dataOf(api.GET('/shop/{id}/staff', { params: { path: { id: shopId } } })))
const rows = computed(() => team.data?.map((member) => ({ ...member, id: member.userId })) ?? [])
const cashier = ref<{ phone: string }>()

const columns = computed<Column[]>(() => [
  { key: 'person', label: t('person') },
  { key: 'role', label: t('role') },
  { key: 'actions', label: words('actions') },
])

async function add(): Promise<void> {
  await send(api.POST('/shop/{id}/staff', { params: { path: { id: shopId } }, body: { phone: cashier.value?.phone.trim() ?? '' } }))
  await team.reload()
}

async function remove({ userId, nickName, role }: Member): Promise<void> {
  if (!(await confirmed(t('remove'), t(role === 'owner' ? 'confirmRemoveOwner' : 'confirmRemoveCashier', { name: nickName })))) return
  await attempt(() => send(api.DELETE('/shop/{id}/staff/{userId}', { params: { path: { id: shopId, userId } } })))
  await team.reload()
}
</script>

<template>
  <div class="console-card">
    <div class="console-bar">
      <h2>{{ team.data ? t('count', { n: rows.length }) : words('staff') }}</h2>
      <ElButton type="primary" :icon="Plus" @click="cashier = { phone: '' }">{{ t('add') }}</ElButton>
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
    <FormDialog v-if="cashier" :title="t('add')" :model="cashier" :rules="{ phone: requiredText() }" :save="add" :save-text="t('add')" @closed="cashier = undefined">
      <ElFormItem class="whole" :label="t('phone')" prop="phone">
        <ElInput v-model="cashier.phone" type="tel" maxlength="32" />
        <span class="console-note">{{ t('phoneHint') }}</span>
      </ElFormItem>
    </FormDialog>
  </div>
</template>
