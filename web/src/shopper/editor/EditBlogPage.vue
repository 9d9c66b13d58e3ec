<script setup lang="ts">
import { useRouter } from 'vue-router'
import { api, ApiError, dataOf, send } from '@/shared/api/client'
import LoadState from '@/shared/LoadState.vue'
import { splitPictures } from '@/shared/pictures'
import { previewShop } from '@/shared/previewShop'
import { me } from '@/shared/session'
import { common } from '@/shared/texts'
import { useLoad } from '@/shared/useLoad'
import { forgetScreens, goBack } from '../layout/history'
import PageFrame from '../layout/PageFrame.vue'
import { notify } from '../ui/notify'
import { useAction } from '../ui/useAction'
import BlogForm from './BlogForm.vue'
import type { BlogInput, Draft } from './draft'
import { t } from './texts'

const props = defineProps<{ id: number }>()

const router = useRouter()
const params = { path: { id: props.id } }

const draft = useLoad<Draft>(async () => {
  const blog = await dataOf(api.GET('/blog/{id}', { params }))
  if (blog.userId !== me.value?.id) throw new ApiError('not_allowed', t('notYours'), 403)
  // If its shop is gone, the form asks for another.
  const shop = await previewShop(blog.shopId).catch(() => undefined)
  return { title: blog.rawTitle, content: blog.rawContent, pictures: splitPictures(blog.images), shop }
})

const save = useAction(
  async (body: BlogInput) => {
    await send(api.PUT('/blog/{id}', { params, body }))
    forgetScreens()
    notify(common('saved'))
    goBack(router, `/blogs/${props.id}`)
  },
  { inline: true },
)
</script>

<template>
  <PageFrame :title="t('editBlog')">
    <BlogForm v-if="draft.data" :initial="draft.data" :action="common('save')" :busy="save.busy" :problem="save.problem" @submit="save.run" />
    <LoadState v-else loading :error="draft.error" @retry="draft.reload" />
  </PageFrame>
</template>
