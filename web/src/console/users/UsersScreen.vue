<script setup lang="ts">
import { ElButton, ElTag } from 'element-plus'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { api, dataOf, send } from '@/shared/api/client'
import { formatDateTime } from '@/shared/format'
import { me } from '@/shared/session'
import { common } from '@/shared/texts'
import { attemptUntilSure, confirmed } from '../parts/actions'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import NamedPicture from '../parts/NamedPicture.vue'
import PagedTable from '../parts/PagedTable.vue'
import SearchBox from '../parts/SearchBox.vue'
import { useTable, useTextFilter } from '../parts/useTable'
import { words } from '../texts'
import type { Column, UserRow } from '../types'
import { setBanned } from './ban'
import { t } from './texts'

const maxSearchLength = 32

const q = useTextFilter('q', maxSearchLength)
const table = useTable((paging) => dataOf(api.GET('/admin/users', { params: { query: { ...paging, q: q.value } } })))

const columns = computed<Column[]>(() => [
  { key: 'user', label: t('user') },
  { key: 'phone', label: t('phone') },
  { key: 'role', label: t('role') },
  { key: 'joined', label: t('joined') },
  { key: 'actions', label: words('actions') },
])

async function toggleAdmin({ id, nickName, isAdmin }: UserRow): Promise<void> {
  const question = t(isAdmin ? 'confirmRevoke' : 'confirmGrant', { name: nickName })
  if (!(await confirmed(t(isAdmin ? 'revoke' : 'grant'), question))) return
  await attemptUntilSure(() => send(api.PUT('/admin/users/{id}', { params: { path: { id } }, body: { isAdmin: !isAdmin } })), common('saved'))
  await table.load.reload()
}

async function toggleBan({ id, nickName, isBanned }: UserRow): Promise<void> {
  await setBanned(id, nickName, !isBanned)
  await table.load.reload()
}
</script>

<template>
  <ConsoleScreen :title="words('users')" :hint="t('hint')">
    <PagedTable :table="table" :columns="columns" :empty-text="t('none')">
      <template #filters><SearchBox v-model="q" :label="t('search')" :maxlength="maxSearchLength" /></template>
      <template #user="{ row }">
        <NamedPicture :src="row.icon" :note="row.id === me?.id ? `#${row.id} · ${t('you')}` : `#${row.id}`" is-person>{{ row.nickName }}</NamedPicture>
      </template>
      <template #phone="{ row }">{{ row.phone ?? '–' }}</template>
      <template #role="{ row }">
        <ElTag v-if="row.isBanned" type="danger" round disable-transitions>{{ t('banned') }}</ElTag>
        <ElTag v-if="row.isAdmin || !row.isBanned" :type="row.isAdmin ? 'primary' : 'info'" round disable-transitions>{{ t(row.isAdmin ? 'admin' : 'member') }}</ElTag>
      </template>
      <template #joined="{ row }">{{ formatDateTime(row.createTime) }}</template>
      <template #actions="{ row }">
        <ElButton link type="primary" :tag="RouterLink" :to="`/console/orders?user=${row.id}`">{{ words('orders') }}</ElButton>
        <ElButton link type="primary" :tag="RouterLink" :to="`/console/users/${row.id}/reach`">{{ t('reach') }}</ElButton>
        <ElButton link :disabled="row.id === me?.id" @click="toggleAdmin(row)">{{ t(row.isAdmin ? 'revoke' : 'grant') }}</ElButton>
        <ElButton link :disabled="row.isAdmin && !row.isBanned" @click="toggleBan(row)">{{ t(row.isBanned ? 'liftBan' : 'ban') }}</ElButton>
      </template>
    </PagedTable>
  </ConsoleScreen>
</template>
