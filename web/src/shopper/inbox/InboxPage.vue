<script setup lang="ts">
import { api, dataOf, send } from '@/shared/api/client'
import { refreshUnreadCount } from '../layout/counts'
import PageFrame from '../layout/PageFrame.vue'
import EndlessList from '../ui/EndlessList.vue'
import { usePages } from '../ui/usePages'
import NoticeRow from './NoticeRow.vue'
import { t } from './texts'

// Should this fail, they just stay unread.
async function markRead(upTo: number): Promise<void> {
  await send(api.POST('/notifications/read', { body: { upTo } })).catch(() => undefined)
  await refreshUnreadCount()
}

const notices = usePages(async (query) => {
  const page = await dataOf(api.GET('/notifications', { params: { query } }))
  if (query.current === 1 && page[0]) void markRead(page[0].id)
  return page
})
</script>

<template>
  <PageFrame :title="t('inbox')">
    <EndlessList :pages="notices" :empty-text="t('none')">
      <NoticeRow v-for="notice in notices.items" :key="notice.id" :notice="notice" />
    </EndlessList>
  </PageFrame>
</template>
