<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue'
import type { Blog } from '@/shared/api/types'
import BlogTile from './BlogTile.vue'

const props = defineProps<{ blogs: Blog[] }>()

const columnWidth = 215
const coverRatios = [4 / 5, 1, 6 / 7, 8 / 7]
const captionHeight = 0.4 // In column widths.

const root = useTemplateRef<HTMLElement>('root')
const columnCount = ref(2)

// Each cover has a fixed shape, so nothing jumps while the pictures load.
function coverRatioOf(blog: Blog): number {
  return coverRatios[blog.id % coverRatios.length] ?? 1
}

const columns = computed<Blog[][]>(() => {
  const filling = Array.from({ length: columnCount.value }, () => ({ height: 0, blogs: [] as Blog[] }))
  for (const blog of props.blogs) {
    const shortest = filling.reduce((best, column) => (column.height < best.height ? column : best))
    shortest.blogs.push(blog)
    shortest.height += 1 / coverRatioOf(blog) + captionHeight
  }
  return filling.map((column) => column.blogs)
})

function fitColumns(): void {
  // The width is zero while the screen waits in the history.
  const width = root.value?.clientWidth
  if (width) columnCount.value = Math.max(2, Math.floor(width / columnWidth))
}

const observer = new ResizeObserver(() => requestAnimationFrame(fitColumns))
onMounted(() => {
  fitColumns()
  if (root.value) observer.observe(root.value)
})
onBeforeUnmount(() => observer.disconnect())
</script>

<template>
  <div ref="root" class="waterfall">
    <div v-for="(column, index) in columns" :key="index" class="stack grow">
      <BlogTile v-for="blog in column" :key="blog.id" :blog="blog" :cover-ratio="coverRatioOf(blog)" />
    </div>
  </div>
</template>

<style scoped>
.waterfall { display: flex; gap: var(--gap); }
</style>
