<script setup lang="ts">
import { ElFormItem, ElInput } from 'element-plus'
import { reactive, shallowRef } from 'vue'
import { api, ApiError, dataOf, send } from '@/shared/api/client'
import type { Version } from '@/shared/api/edit'
import type { Review } from '@/shared/api/types'
import { common } from '@/shared/texts'
import ReviewContent from '@/shared/trade/ReviewContent.vue'
import FormDialog from '../parts/FormDialog.vue'
import { requiredText } from '../parts/rules'
import { useEditing } from '../parts/saving'
import { t } from './texts'

const { review } = defineProps<{ review: Review; name: string }>()

const form = reactive({ text: review.reply ?? '' })
const changedReview = shallowRef<Review>()

function readsAlike(one: Review, other: Review): boolean {
  return one.stars === other.stars && one.text === other.text && one.images === other.images
}

async function reload(): Promise<Version<typeof form>> {
  // The list is newest first, so a page of one that starts just above this review is this review.
  const [latest] = await dataOf(api.GET('/review/of/shop', { params: { query: { id: review.shopId, after: review.id + 1, size: 1 } } }))
  if (latest?.id !== review.id) throw new ApiError('not_found', common('notFound'), 200)
  if (!readsAlike(latest, changedReview.value ?? review)) {
    changedReview.value = latest
    throw new ApiError('review_changed', t('changed'), 200)
  }
  return { values: { text: latest.reply ?? '' }, revision: latest.revision }
}

const saving = useEditing(form, {
  revision: review.revision,
  change: ({ text = '' }, revision) => send(api.PUT('/review/{id}/reply', { params: { path: { id: review.id } }, body: { text, revision } })),
  reload,
})
</script>

<template>
  <FormDialog :title="t('replyTo', { name })" :model="form" :rules="{ text: requiredText() }" :saving="saving" :save-text="t(changedReview ? 'publishAnyway' : 'publish')">
    <ReviewContent class="whole quoted" :review="{ ...(changedReview ?? review), reply: undefined }" />
    <ElFormItem class="whole" :label="t('yourReply')" prop="text">
      <ElInput v-model="form.text" type="textarea" :rows="4" maxlength="1000" show-word-limit />
    </ElFormItem>
  </FormDialog>
</template>

<style scoped>
.quoted { margin-bottom: 14px; overflow-wrap: anywhere; }
</style>
