<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import { api, send } from '@/shared/api/client'
import AppButton from '../ui/AppButton.vue'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import { t } from './texts'

const props = defineProps<{ blogId: number; label: string; answerId?: number }>()
const emit = defineEmits<{ posted: [] }>()

const content = ref('')
const input = useTemplateRef<HTMLInputElement>('input')
onMounted(() => props.answerId && input.value?.focus())

const post = useAction(
  async () => {
    await send(api.POST('/blog-comments', { body: { blogId: props.blogId, answerId: props.answerId, content: content.value } }))
    content.value = ''
    emit('posted')
  },
  { inline: true },
)
</script>

<template>
  <form class="row" @submit.prevent="post.run()">
    <input ref="input" v-model.trim="content" class="input" maxlength="1000" enterkeyhint="send" :aria-label="label" :placeholder="label" />
    <AppButton submit size="small" :disabled="!content" :busy="post.busy">{{ t('send') }}</AppButton>
  </form>
  <ProblemNote :text="post.problem" />
</template>

<style scoped>
form .input { min-height: 38px; padding: 4px 14px; border-radius: 19px; }
</style>
