<script setup lang="ts">
import { ElButton } from 'element-plus'
import { computed, ref } from 'vue'
import { api, dataOf, send } from '@/shared/api/client'
import { formatDateTime } from '@/shared/format'
import { attemptRemoval, attemptWrite, confirmed } from '../parts/actions'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import PagedTable from '../parts/PagedTable.vue'
import { useTable } from '../parts/useTable'
import { words } from '../texts'
import type { Column, LetterRow } from '../types'
import { t } from './texts'

const table = useTable((query) => dataOf(api.GET('/admin/dead-letters', { params: { query } })))
const isRetrying = ref(false)

const columns = computed<Column[]>(() => [
  { key: 'topic', label: t('topic') },
  { key: 'payload', label: t('payload') },
  { key: 'reason', label: t('reason') },
  { key: 'actions', label: words('actions') },
])

async function retry({ id }: LetterRow): Promise<void> {
  isRetrying.value = true
  // Not repeated, since each try runs the event's handlers again.
  await attemptWrite(() => send(api.POST('/admin/dead-letters/{id}/retry', { params: { path: { id } } })), t('handled'))
  await table.load.reload()
  isRetrying.value = false
}

async function discard({ id, topic }: LetterRow): Promise<void> {
  if (!(await confirmed(t('discard'), t('confirmDiscard', { id, topic })))) return
  await attemptRemoval(() => send(api.DELETE('/admin/dead-letters/{id}', { params: { path: { id } } })), t('discarded'))
  await table.load.reload()
}
</script>

<template>
  <ConsoleScreen :title="words('deadLetters')" :hint="t('hint')">
    <PagedTable :table="table" :columns="columns" :empty-text="t('none')">
      <template #topic="{ row }">
        <b>{{ row.topic }}</b>
        <span class="console-note">#{{ row.id }} · {{ formatDateTime(row.parkedAt) }}</span>
      </template>
      <template #payload="{ row }"><code class="long">{{ row.payload }}</code></template>
      <template #reason="{ row }"><span class="long">{{ row.reason }}</span></template>
      <template #actions="{ row }">
        <ElButton link type="primary" :disabled="isRetrying" @click="retry(row)">{{ t('retry') }}</ElButton>
        <ElButton link :disabled="isRetrying" @click="discard(row)">{{ t('discard') }}</ElButton>
      </template>
    </PagedTable>
  </ConsoleScreen>
</template>

<style scoped>
.long { display: block; overflow-y: auto; max-width: 340px; max-height: 9em; white-space: pre-wrap; }
.console-note { white-space: nowrap; }
code { font-size: 12px; }
</style>
