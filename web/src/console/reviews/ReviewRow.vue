<script setup lang="ts">
import { ElButton } from 'element-plus'
import { computed, ref } from 'vue'
import { api, send } from '@/shared/api/client'
import type { Review } from '@/shared/api/types'
import { formatDateTime } from '@/shared/format'
import { actsAs } from '@/shared/session'
import { common } from '@/shared/texts'
import ReviewContent from '@/shared/trade/ReviewContent.vue'
import { attemptRemoval, attemptUntilSure, confirmed } from '../parts/actions'
import NamedPicture from '../parts/NamedPicture.vue'
import ReplyDialog from './ReplyDialog.vue'
import { t } from './texts'

const { review } = defineProps<{ review: Review }>()
const emit = defineEmits<{ changed: [] }>()

const name = computed<string>(() => review.name || common('formerUser'))
const isReplying = ref(false)

async function removeReply(): Promise<void> {
  const { id, revision } = review
  if (!(await confirmed(t('removeReply'), t('confirmRemoveReply', { name: name.value })))) return
  await attemptUntilSure(() => send(api.PUT('/review/{id}/reply', { params: { path: { id } }, body: { text: '', revision } })))
  emit('changed')
}

async function remove(): Promise<void> {
  if (!(await confirmed(t('remove'), t('confirmRemove', { name: name.value })))) return
  await attemptRemoval(() => send(api.DELETE('/review/{id}', { params: { path: { id: review.id } } })))
  emit('changed')
}
</script>

<template>
  <article :aria-label="name">
    <NamedPicture :src="review.icon" :note="formatDateTime(review.createTime)" is-person>{{ name }}</NamedPicture>
    <ReviewContent :review="review" />
    <div class="review-actions">
      <ElButton link type="primary" @click="isReplying = true">{{ t(review.reply ? 'editReply' : 'reply') }}</ElButton>
      <ElButton v-if="review.reply" link @click="removeReply">{{ t('removeReply') }}</ElButton>
      <ElButton v-if="actsAs('moderator')" link @click="remove">{{ t('remove') }}</ElButton>
    </div>
    <ReplyDialog v-if="isReplying" :review="review" :name="name" @closing="emit('changed')" @closed="isReplying = false" />
  </article>
</template>

<style scoped>
article { display: grid; grid-template-columns: 190px minmax(0, 1fr) 110px; align-items: start; gap: 8px 20px; padding: 14px 16px; overflow-wrap: anywhere; }
article + article { border-top: 1px solid var(--line); }
.review-actions { display: flex; flex-wrap: wrap; justify-content: flex-end; gap: 6px 12px; }
.review-actions .el-button { margin: 0; }

@media (max-width: 720px) {
  article { grid-template-columns: minmax(0, 1fr); }
  .review-actions .el-button { min-height: 32px; }
}
</style>
