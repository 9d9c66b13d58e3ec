<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import { onReturn } from '@/shared/onReturn'
import { splitPictures } from '@/shared/pictures'
import { useLoad } from '@/shared/useLoad'
import CommentSection from '../comments/CommentSection.vue'
import PageFrame from '../layout/PageFrame.vue'
import PageState from '../layout/PageState.vue'
import PictureGallery from '../ui/PictureGallery.vue'
import ShareButton from '../ui/ShareButton.vue'
import BlogArticle from './BlogArticle.vue'
import { t } from './texts'

const props = defineProps<{ id: number }>()

const blog = useLoad(() => dataOf(api.GET('/blog/{id}', { params: { path: { id: props.id } } })))
onReturn(blog.refresh)
</script>

<template>
  <PageFrame :title="blog.data?.rawTitle ?? t('blog')" :wide="blog.data?.images !== ''">
    <template v-if="blog.data" #actions><ShareButton /></template>
    <div v-if="blog.data" class="stack" :class="{ illustrated: blog.data.images }">
      <PictureGallery v-if="blog.data.images" class="pictures" :pictures="splitPictures(blog.data.images)" />
      <div class="stack">
        <BlogArticle :blog="blog.data" />
        <CommentSection :blog="blog.data" @changed="blog.reload" />
      </div>
    </div>
    <PageState v-else :load="blog" />
  </PageFrame>
</template>

<style scoped>
.pictures { aspect-ratio: 8 / 7; }
@media (min-width: 900px) {
  .illustrated.stack { grid-template-columns: minmax(0, 6fr) minmax(0, 5fr); align-items: start; }
  .illustrated .pictures { position: sticky; top: calc(var(--bar-height) + var(--gap)); }
}
</style>
