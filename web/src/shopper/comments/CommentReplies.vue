<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import EndlessList from '../ui/EndlessList.vue'
import { usePagesAfter } from '../ui/usePages'
import CommentItem from './CommentItem.vue'
import { t } from './texts'

const props = defineProps<{ threadId: number; blogAuthorId: number }>()
const emit = defineEmits<{ changed: [] }>()

const replies = usePagesAfter((query) =>
  dataOf(api.GET('/blog-comments/{id}/replies', { params: { path: { id: props.threadId }, query } })),
)
</script>

<template>
  <EndlessList :pages="replies" :empty-text="t('noReplies')" compact>
    <CommentItem v-for="reply in replies.items" :key="reply.id" :comment="reply" :blog-author-id="blogAuthorId" @answered="emit('changed')" @deleted="emit('changed')" />
  </EndlessList>
</template>
