<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue'
import { ElButton, ElTag } from 'element-plus'
import { computed, ref } from 'vue'
import { api, dataOf, send } from '@/shared/api/client'
import { formatDateTime } from '@/shared/format'
import { common } from '@/shared/texts'
import { useLoad } from '@/shared/useLoad'
import { attemptRemoval, confirmed } from '../parts/actions'
import UncountedTable from '../parts/UncountedTable.vue'
import { useUncountedPages } from '../parts/useUncountedPages'
import { words } from '../texts'
import type { Column } from '../types'
import AnnouncementDialog from './AnnouncementDialog.vue'
import { t } from './texts'

const { shopId } = defineProps<{ shopId: number }>()

// The server stops counting here.
const maxCounted = 10_000

const path = { id: shopId }
const news = useUncountedPages((query) => dataOf(api.GET('/shop/{id}/news', { params: { path, query } })))
const subscribers = useLoad(async () => (await dataOf(api.GET('/shop/{id}/subscription', { params: { path } }))).subscribers)
const isPosting = ref(false)

const columns = computed<Column[]>(() => [
  { key: 'text', label: t('text') },
  { key: 'kind', label: t('kind') },
  { key: 'time', label: t('time') },
  { key: 'actions', label: words('actions') },
])

async function remove(id: number): Promise<void> {
  if (!(await confirmed(common('delete'), t('confirmDelete')))) return
  await attemptRemoval(() => send(api.DELETE('/news/{id}', { params: { path: { id } } })))
  await news.load.reload()
}
</script>

<template>
  <div class="console-card">
    <div class="console-bar">
      <h2>{{ subscribers.data === undefined ? t('news') : t(subscribers.data < maxCounted ? 'subscribers' : 'manySubscribers', { n: subscribers.data }) }}</h2>
      <ElButton type="primary" :icon="Plus" @click="isPosting = true">{{ t('create') }}</ElButton>
    </div>
    <UncountedTable :pages="news" :columns="columns" :empty-text="t('none')">
      <template #text="{ row }"><div class="text">{{ row.text }}</div></template>
      <template #kind="{ row }">
        <ElTag :type="row.kind === 'announcement' ? 'primary' : 'info'" round disable-transitions>{{ t(row.kind) }}</ElTag>
      </template>
      <template #time="{ row }">{{ formatDateTime(row.createTime) }}</template>
      <template #actions="{ row }">
        <ElButton v-if="row.kind === 'announcement'" link @click="remove(row.id)">{{ common('delete') }}</ElButton>
      </template>
    </UncountedTable>
    <AnnouncementDialog v-if="isPosting" :shop-id="shopId" @closing="news.restart" @closed="isPosting = false" />
  </div>
</template>

<style scoped>
.text { max-width: 36em; white-space: pre-wrap; }
</style>
