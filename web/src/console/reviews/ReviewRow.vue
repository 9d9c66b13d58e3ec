<script setup lang="ts">
import { ElButton, ElFormItem, ElInput } from 'element-plus'
import { computed, ref } from 'vue'
import { api, send } from '@/shared/api/client'
import type { Review } from '@/shared/api/types'
import { formatDateTime } from '@/shared/format'
import { isAdmin } from '@/shared/session'
import { common } from '@/shared/texts'
import ReviewContent from '@/shared/trade/ReviewContent.vue'
import { attempt, confirmed } from '../parts/actions'
import FormDialog from '../parts/FormDialog.vue'
import NamedPicture from '../parts/NamedPicture.vue'
import { requiredText } from '../parts/rules'
import { t } from './texts'

const { review } = defineProps<{ review: Review }>()
const emit = defineEmits<{ changed: [] }>()

const name = computed<string>(() => review.name || common('formerUser'))
const draft = ref<{ text: string }>()

async function putReply(text = ''): Promise<void> {
  await send(api.PUT('/review/{id}/reply', { params: { path: { id: review.id } }, body: { text: text.trim() } }))
  emit('changed')
}

async function removeReply(): Promise<void> {
  if (await confirmed(t('removeReply'), t('confirmRemoveReply', { name: name.value }))) await attempt(putReply)
}

async function remove(): Promise<void> {
  if (!(await confirmed(t('remove'), t('confirmRemove', { name: name.value })))) return
  await attempt(() => send(api.DELETE('/review/{id}', { params: { path: { id: review.id } } })))
  emit('changed')
}
</script>

<template>
  <article :aria-label="name">
    <NamedPicture :src="review.icon" :note="formatDateTime(review.createTime)" is-person>{{ name }}</NamedPicture>
    <ReviewContent :review="review" />
    <div class="review-actions">
      <ElButton link type="primary" @click="draft = { text: review.reply ?? '' }">{{ t(review.reply ? 'editReply' : 'reply') }}</ElButton>
      <ElButton v-if="review.reply" link @click="removeReply">{{ t('removeReply') }}</ElButton>
      <ElButton v-if="isAdmin" link @click="remove">{{ t('remove') }}</ElButton>
    </div>
    <FormDialog
      v-if="draft"
      :title="t('replyTo', { name })"
      :model="draft"
      :rules="{ text: requiredText() }"
      :save="() => putReply(draft?.text)"
      :save-text="t('publish')"
      @closed="draft = undefined"
    >
      <ReviewContent class="whole quoted" :review="{ ...review, reply: undefined }" />
      <ElFormItem class="whole" :label="t('yourReply')" prop="text">
        <ElInput v-model="draft.text" type="textarea" :rows="4" maxlength="1000" show-word-limit />
      </ElFormItem>
    </FormDialog>
  </article>
</template>

<style scoped>
article { display: grid; grid-template-columns: 190px minmax(0, 1fr) 110px; align-items: start; gap: 8px 20px; padding: 14px 16px; overflow-wrap: anywhere; }
article + article { border-top: 1px solid var(--line); }
.review-actions { display: flex; flex-wrap: wrap; justify-content: flex-end; gap: 6px 12px; }
.review-actions .el-button { margin: 0; }
.quoted { margin-bottom: 14px; overflow-wrap: anywhere; }

@media (max-width: 720px) {
  article { grid-template-columns: minmax(0, 1fr); }
  .review-actions .el-button { min-height: 32px; }
}
</style>
