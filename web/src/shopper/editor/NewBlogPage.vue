<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import { useOnce } from '@/shared/api/once'
import LoadState from '@/shared/LoadState.vue'
import { previewShop } from '@/shared/previewShop'
import { useLoad } from '@/shared/useLoad'
import { useLeaving } from '../editing/useLeaving'
import { forgetScreens } from '../layout/history'
import PageFrame from '../layout/PageFrame.vue'
import { notify } from '../ui/notify'
import OnceButton from '../ui/OnceButton.vue'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import BlogForm from './BlogForm.vue'
import type { BlogInput } from './draft'
import { t } from './texts'
import { useDraft } from './useDraft'

const props = defineProps<{ shopId?: number }>()

const router = useRouter()
const { draft, lostPictures, keepPictures, discard } = useDraft()
const isUploading = ref(false)

// All else is in the draft already.
useLeaving(() => isUploading.value, '/')

const publish = useOnce((blog: BlogInput, requestId) => dataOf(api.POST('/blog', { body: { ...blog, requestId } })), {
  keepAs: 'blog',
  async onDone(id) {
    discard()
    forgetScreens()
    notify(t('published'))
    if (router.currentRoute.value.path === '/blogs/new') await router.replace(`/blogs/${id}`)
  },
})

const submit = useAction(
  async (blog: BlogInput) => {
    if (await keepPictures()) await publish.run(blog)
  },
  { inline: true },
)

const start = useLoad(async () => {
  if (!props.shopId || publish.pending) return
  const { id, name } = await previewShop(props.shopId)
  draft.value = { ...draft.value, shop: { id, name } }
})
</script>

<template>
  <PageFrame :title="t('newBlog')">
    <LoadState :loading="start.loading" :error="start.error" @retry="start.reload">
      <BlogForm v-model="draft" v-model:uploading="isUploading" :locked="submit.busy || publish.pending !== undefined" @submit="submit.run">
        <ProblemNote v-if="lostPictures > 0" :text="t('picturesLost', { n: lostPictures })" />
        <ProblemNote :text="submit.problem" />
        <OnceButton submit :once="{ ...publish, busy: publish.busy || submit.busy }" :disabled="isUploading">{{ t('publish') }}</OnceButton>
      </BlogForm>
      <p class="kept muted">{{ t('draftKept') }}</p>
    </LoadState>
  </PageFrame>
</template>

<style scoped>
.kept { text-align: center; }
</style>
