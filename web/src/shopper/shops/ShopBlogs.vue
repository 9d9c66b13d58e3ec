<!-- What people wrote about a shop. It grows only when asked to, so that what follows it stays in reach. -->
<script setup lang="ts">
import { ref } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import LoadState from '@/shared/LoadState.vue'
import BlogWaterfall from '../blogs/BlogWaterfall.vue'
import AppButton from '../ui/AppButton.vue'
import { usePages } from '../ui/usePages'
import { t } from './texts'

const props = defineProps<{ shopId: number }>()

const step = 4

const blogs = usePages((page) => dataOf(api.GET('/blog/of/shop', { params: { query: { id: props.shopId, ...page } } })))
const shownCount = ref(step)

function showMore(): void {
  shownCount.value += step
  if (shownCount.value > blogs.items.length) void blogs.loadMore()
}
</script>

<template>
  <section v-if="blogs.items.length > 0" class="stack" :aria-label="t('blogs')">
    <h2 class="section-title">{{ t('blogs') }}</h2>
    <BlogWaterfall :blogs="blogs.items.slice(0, shownCount)" />
    <LoadState compact :loading="blogs.loading" :error="blogs.error" @retry="blogs.loadMore">
      <AppButton v-if="shownCount < blogs.items.length || !blogs.finished" size="small" look="quiet" @click="showMore">{{ t('moreBlogs') }}</AppButton>
    </LoadState>
  </section>
</template>
