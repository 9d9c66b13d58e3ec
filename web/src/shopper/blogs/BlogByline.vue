<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { Blog } from '@/shared/api/types'
import AppAvatar from '@/shared/AppAvatar.vue'
import { formatAgo } from '@/shared/format'
import { t } from './texts'

defineProps<{ blog: Blog }>()
</script>

<template>
  <RouterLink :to="`/people/${blog.userId}`" class="byline row">
    <AppAvatar :src="blog.icon" :size="36" />
    <div class="grow">
      <p class="one-line"><b>{{ blog.name ?? t('formerUser') }}</b></p>
      <p class="muted">{{ formatAgo(blog.createTime) }}</p>
    </div>
  </RouterLink>
</template>

<style scoped>
.byline { color: inherit; line-height: 1.3; }
</style>
