<script setup lang="ts">
import { api, dataOf, send } from '@/shared/api/client'
import { onReturn } from '@/shared/onReturn'
import { refreshUnreadCount, unreadCount } from '../layout/counts'
import PageFrame from '../layout/PageFrame.vue'
import EndlessList from '../ui/EndlessList.vue'
import { useAction } from '../ui/useAction'
import { usePagesAfter } from '../ui/usePages'
import NoticeRow from './NoticeRow.vue'
import { t } from './texts'
import { useReadMarks } from './useReadMarks'

// Not by page number: rows that are read fold into older ones, which would shift the pages.
const notices = usePagesAfter(({ after, size }) => dataOf(api.GET('/notifications', { params: { query: { before: after, size } } })))
onReturn(notices.refresh)

const markRead = useReadMarks()

const markAllRead = useAction(async (upTo: number) => {
  await send(api.POST('/notifications/read', { body: { upTo } }))
  await Promise.all([notices.refresh(), refreshUnreadCount()])
})
</script>

<template>
  <PageFrame :title="t('inbox')">
    <template v-if="unreadCount > 0 && notices.items[0]" #actions>
      <button type="button" class="link" :aria-busy="markAllRead.busy" @click="markAllRead.run(notices.items[0].id)">{{ t('markAllRead') }}</button>
    </template>
    <EndlessList :pages="notices" :empty-text="t('none')">
      <NoticeRow v-for="notice in notices.items" :key="notice.id" :notice="notice" @seen="markRead(notice)" />
    </EndlessList>
  </PageFrame>
</template>
