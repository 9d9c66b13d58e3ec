<script setup lang="ts">
import { ref } from 'vue'
import type { BlogComment } from '@/shared/api/types'
import { hasDraft } from '@/shared/leftovers'
import CommentItem from './CommentItem.vue'
import CommentReplies from './CommentReplies.vue'
import { threadSubject } from './drafts'
import { t } from './texts'

const props = defineProps<{ comment: BlogComment; blogAuthorId: number }>()
const emit = defineEmits<{ changed: []; deleted: [] }>()

// Zero while the replies are folded away. Each new value loads them afresh.
const repliesVersion = ref(props.comment.replies > 0 && hasDraft(threadSubject(props.comment)) ? 1 : 0)
const postedId = ref<number>()

function showChange(replyId?: number): void {
  postedId.value = replyId
  repliesVersion.value += 1
  emit('changed')
}
</script>

<template>
  <CommentItem :comment="comment" :blog-author-id="blogAuthorId" @answered="showChange" @deleted="emit('deleted')">
    <CommentReplies v-if="repliesVersion > 0" :key="repliesVersion" class="replies" :thread-id="comment.id" :posted-id="postedId" :blog-author-id="blogAuthorId" @changed="showChange" />
    <button v-else-if="comment.replies > 0" type="button" class="unfold link" @click="repliesVersion += 1">
      {{ t('showReplies', { n: comment.replies }) }}
    </button>
  </CommentItem>
</template>

<style scoped>
.replies { margin-top: 6px; }
.unfold { justify-self: start; padding: 3px 0; font-size: 13px; }
</style>
