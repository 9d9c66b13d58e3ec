<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import { api, send } from '@/shared/api/client'
import { useOnce } from '@/shared/api/once'
import { common } from '@/shared/texts'
import AppButton from '../ui/AppButton.vue'
import ProblemNote from '../ui/ProblemNote.vue'
import { t } from './texts'

const props = defineProps<{ blogId: number; label: string; answerId?: number }>()
const emit = defineEmits<{ posted: [] }>()

const { blogId, answerId } = props
const post = useOnce((text: string, requestId) => send(api.POST('/blog-comments', { body: { blogId, answerId, content: text, requestId } })), {
  keepAs: `comment.${blogId}.${answerId ?? 'new'}`,
  onDone() {
    content.value = ''
    emit('posted')
  },
})

const content = ref<string>(post.pending ?? '')
const input = useTemplateRef<HTMLInputElement>('input')
onMounted(() => answerId && input.value?.focus())
</script>

<template>
  <form class="row" @submit.prevent="post.run(content)">
    <input ref="input" v-model.trim="content" class="input" maxlength="1000" enterkeyhint="send" :readonly="post.pending !== undefined" :aria-label="label" :placeholder="label" />
    <AppButton submit size="small" :disabled="!content" :busy="post.busy">{{ post.isUnsure ? common('checkAgain') : t('send') }}</AppButton>
  </form>
  <ProblemNote :text="post.problem" />
</template>

<style scoped>
form .input { min-height: 38px; padding: 4px 14px; border-radius: 19px; }
</style>
