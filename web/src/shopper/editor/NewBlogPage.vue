<script setup lang="ts">
import { useRouter } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import LoadState from '@/shared/LoadState.vue'
import { previewShop } from '@/shared/previewShop'
import { useLoad } from '@/shared/useLoad'
import { forgetScreens } from '../layout/history'
import PageFrame from '../layout/PageFrame.vue'
import { notify } from '../ui/notify'
import { useAction } from '../ui/useAction'
import BlogForm from './BlogForm.vue'
import { type BlogInput, type Draft, keepDraft, readDraft } from './draft'
import { t } from './texts'

const props = defineProps<{ shopId?: number }>()

const router = useRouter()

const draft = useLoad<Draft>(async () => {
  if (!props.shopId) return readDraft()
  const { id, name } = await previewShop(props.shopId)
  return { ...readDraft(), shop: { id, name } }
})

const publish = useAction(
  async (body: BlogInput) => {
    const id = await dataOf(api.POST('/blog', { body }))
    keepDraft(undefined)
    forgetScreens()
    notify(t('published'))
    await router.replace(`/blogs/${id}`)
  },
  { inline: true },
)
</script>

<template>
  <PageFrame :title="t('newBlog')">
    <template v-if="draft.data">
      <BlogForm :initial="draft.data" :action="t('publish')" :busy="publish.busy" :problem="publish.problem" @edit="keepDraft" @submit="publish.run" />
      <p class="muted">{{ t('draftKept') }}</p>
    </template>
    <LoadState v-else loading :error="draft.error" @retry="draft.reload" />
  </PageFrame>
</template>

<style scoped>
p { text-align: center; }
</style>
