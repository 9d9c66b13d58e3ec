<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { News } from '@/shared/api/types'
import { formatAgo } from '@/shared/format'
import AppIcon from '../ui/AppIcon.vue'
import { t } from './texts'

defineProps<{ news: News }>()
</script>

<template>
  <div class="news">
    <p class="row">
      <span class="tag" :class="{ quiet: news.kind === 'announcement', good: news.kind === 'voucher' }">{{ t(news.kind) }}</span>
      <time class="muted">{{ formatAgo(news.createTime) }}</time>
    </p>
    <p v-if="news.kind === 'announcement'" class="as-typed">{{ news.text }}</p>
    <RouterLink v-else :to="`/${news.kind === 'lottery' ? 'lotteries' : 'deals'}/${news.subjectId}`">
      {{ news.text }} <AppIcon name="arrow" class="muted" />
    </RouterLink>
  </div>
</template>

<style scoped>
.news { display: grid; gap: 4px; }
a { color: inherit; font-weight: 600; }
</style>
