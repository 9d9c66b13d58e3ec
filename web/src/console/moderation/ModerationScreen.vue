<script setup lang="ts">
import { ElButton, ElRadioButton, ElRadioGroup, ElTag } from 'element-plus'
import { computed } from 'vue'
import { api, ApiError, dataOf, isRefusal, send } from '@/shared/api/client'
import { common } from '@/shared/texts'
import { attemptUntilSure } from '../parts/actions'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import PagedTable from '../parts/PagedTable.vue'
import { useChoiceFilter, useTable } from '../parts/useTable'
import { words } from '../texts'
import type { CaseRow, Column } from '../types'
import { setBanned } from '../users/ban'
import { t as userText } from '../users/texts'
import CaseContent from './CaseContent.vue'
import { t } from './texts'

const closedStatuses = ['hidden', 'kept'] as const

const status = useChoiceFilter('status', closedStatuses)
const table = useTable(async (paging) => {
  const { rows, ...counted } = await dataOf(api.GET('/admin/reports', { params: { query: { ...paging, status: status.value } } }))
  // A blog and a comment can have the same id.
  return { ...counted, rows: rows.map((item) => ({ id: `${item.kind} ${item.id}`, item })) }
})

const columns = computed<Column[]>(() => [
  { key: 'content', label: t('content') },
  { key: 'author', label: t('author') },
  { key: 'reasons', label: t('reasons') },
  { key: 'actions', label: words('actions') },
])

function explain(error: unknown): never {
  throw isRefusal(error, 'edited_meanwhile') ? new ApiError('edited_meanwhile', t('changed'), 200) : error
}

async function rule({ kind, id, revision }: CaseRow, hidden: boolean): Promise<void> {
  const done = t(hidden ? 'nowHidden' : 'nowKept')
  await attemptUntilSure(() => send(api.PUT('/admin/reports/{kind}/{id}', { params: { path: { kind, id } }, body: { hidden, revision } })).catch(explain), done)
  await table.load.reload()
}

async function banAuthor({ authorId, authorName }: CaseRow): Promise<void> {
  await setBanned(authorId, authorName ?? common('formerUser'), true)
  await table.load.reload()
}
</script>

<template>
  <ConsoleScreen :title="words('moderation')" :hint="t('hint')">
    <PagedTable :table="table" :columns="columns" :empty-text="t('none')">
      <template #filters>
        <ElRadioGroup :model-value="status ?? 'open'" :aria-label="words('status')" @change="status = closedStatuses.find((one) => one === $event)">
          <ElRadioButton value="open">{{ t('open') }}</ElRadioButton>
          <ElRadioButton v-for="choice in closedStatuses" :key="choice" :value="choice">{{ t(choice) }}</ElRadioButton>
        </ElRadioGroup>
      </template>
      <template #content="{ row }"><CaseContent :item="row.item" /></template>
      <template #author="{ row: { item } }">
        {{ item.authorName ?? common('formerUser') }}
        <span class="console-note">#{{ item.authorId }}</span>
        <ElTag v-if="item.authorIsBanned" type="danger" round disable-transitions>{{ userText('banned') }}</ElTag>
      </template>
      <template #reasons="{ row: { item } }">
        <b>{{ t('reports', { n: item.reports }) }}</b>
        <span v-for="reason in new Set(item.reasons)" :key="reason" class="console-note reason">{{ reason }}</span>
      </template>
      <template #actions="{ row: { item } }">
        <ElButton v-if="item.status === 'hidden'" link type="primary" @click="rule(item, false)">{{ t('restore') }}</ElButton>
        <ElButton v-else link type="primary" @click="rule(item, true)">{{ t('hide') }}</ElButton>
        <ElButton v-if="item.status === 'open'" link type="primary" @click="rule(item, false)">{{ t('keep') }}</ElButton>
        <ElButton link :disabled="item.authorIsBanned || !item.authorName" @click="banAuthor(item)">{{ t('banAuthor') }}</ElButton>
      </template>
    </PagedTable>
  </ConsoleScreen>
</template>

<style scoped>
.reason { max-width: 20em; }

@media (min-width: 721px) {
  :deep(td) { vertical-align: top; }
  :deep(.column-author), :deep(.column-reasons) { width: 18%; }
}
</style>
