<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import type { BlogComment } from '@/shared/api/types'
import EndlessList from '../ui/EndlessList.vue'
import { usePagesAfter } from '../ui/usePages'
import CommentItem from './CommentItem.vue'
import { t } from './texts'

const props = defineProps<{ threadId: number; blogAuthorId: number; postedId?: number }>()
const emit = defineEmits<{ changed: [postedId?: number] }>()

function read(query: { after?: number; size: number }): Promise<BlogComment[]> {
  return dataOf(api.GET('/blog-comments/{id}/replies', { params: { path: { id: props.threadId }, query } }))
}

/** The reply that I have just posted, if it lies beyond the first page. It is then shown first. */
const pinned = shallowRef<BlogComment>()

const replies = usePagesAfter(async (query) => {
  const page = await read(query)
  const { postedId } = props
  if (postedId && !query.after && !page.some(({ id }) => id === postedId)) {
    pinned.value = (await read({ after: postedId - 1, size: 1 })).find(({ id }) => id === postedId)
  }
  return page
})

const shown = computed<BlogComment[]>(() => (pinned.value ? [pinned.value, ...replies.items.filter(({ id }) => id !== props.postedId)] : replies.items))

function revealIfPosted(id: number, element: unknown): void {
  if (id === props.postedId && element instanceof Element) element.scrollIntoView({ block: 'center' })
}
</script>

<template>
  <EndlessList :pages="replies" :empty-text="t('noReplies')" compact>
    <CommentItem v-for="reply in shown" :key="reply.id" :comment="reply" :blog-author-id="blogAuthorId" @vue:mounted="revealIfPosted(reply.id, $event.el)" @answered="emit('changed', $event)" @deleted="emit('changed')" />
  </EndlessList>
</template>
