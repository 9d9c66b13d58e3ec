<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { Blog } from '@/shared/api/types'
import AppPicture from '@/shared/AppPicture.vue'
import { splitPictures } from '@/shared/pictures'
import AppIcon from '../ui/AppIcon.vue'
import BlogByline from './BlogByline.vue'
import LikeButton from './LikeButton.vue'
import { t } from './texts'

const props = defineProps<{ blog: Blog }>()

const pictures = computed<string[]>(() => splitPictures(props.blog.images).slice(0, 3))
</script>

<template>
  <article class="panel stack">
    <BlogByline :blog="blog" />
    <RouterLink :to="`/blogs/${blog.id}`" class="summary">
      <h2 class="two-lines">{{ blog.rawTitle }}</h2>
      <p class="two-lines">{{ blog.rawContent }}</p>
      <div v-if="pictures.length > 0" class="pictures">
        <AppPicture v-for="(address, index) in pictures" :key="index" :src="address" thumbnail />
      </div>
    </RouterLink>
    <div class="row">
      <RouterLink :to="`/blogs/${blog.id}`" class="grow muted">
        <AppIcon name="chat-o" /> {{ t('commentCount', { n: blog.comments }) }}
      </RouterLink>
      <LikeButton :blog="blog" />
    </div>
  </article>
</template>

<style scoped>
.summary { display: grid; gap: 4px; color: inherit; }
h2 { font-size: 16px; }
p { color: #4a4541; }
.pictures { display: grid; grid-template-columns: repeat(3, 1fr); gap: 5px; margin-top: 6px; }
.picture { border-radius: 8px; aspect-ratio: 1; }
.picture:only-child { grid-column: span 2; aspect-ratio: 3 / 2; }
</style>
