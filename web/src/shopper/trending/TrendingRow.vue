<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { TrendingBlog } from '@/shared/api/types'
import AppPicture from '@/shared/AppPicture.vue'
import { formatCount } from '@/shared/format'
import { splitPictures } from '@/shared/pictures'
import { common } from '@/shared/texts'
import AppIcon from '../ui/AppIcon.vue'
import { t } from './texts'

defineProps<{ blog: TrendingBlog; rank: number }>()
</script>

<template>
  <RouterLink :to="`/blogs/${blog.id}`" class="panel row">
    <b class="rank" :class="{ top: rank <= 3 }">{{ rank }}</b>
    <AppPicture :src="splitPictures(blog.images)[0]" thumbnail />
    <div class="grow">
      <h2 class="two-lines">{{ blog.rawTitle }}</h2>
      <p class="row muted">
        <span class="grow one-line">{{ blog.name ?? common('formerUser') }}</span>
        <span class="link"><AppIcon name="fire" /> {{ t('readers', { n: blog.views, count: formatCount(blog.views) }) }}</span>
      </p>
    </div>
  </RouterLink>
</template>

<style scoped>
a.panel { gap: 10px; padding: 10px 12px 10px 10px; color: inherit; }
.rank { flex: none; width: 24px; border-radius: 7px; color: var(--muted); line-height: 24px; text-align: center; }
.top { background: var(--brand-gradient); color: #fff; }
.picture { width: 64px; height: 64px; border-radius: 10px; }
h2 { margin-bottom: 4px; font-size: 15px; line-height: 1.4; }
</style>
