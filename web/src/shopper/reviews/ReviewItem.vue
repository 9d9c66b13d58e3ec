<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { Review } from '@/shared/api/types'
import AppAvatar from '@/shared/AppAvatar.vue'
import { formatAgo } from '@/shared/format'
import { me } from '@/shared/session'
import { common } from '@/shared/texts'
import ReviewContent from '@/shared/trade/ReviewContent.vue'
import ReportButton from '../reports/ReportButton.vue'
import { t } from './texts'

defineProps<{ review: Review }>()
</script>

<template>
  <article :aria-label="review.name">
    <AppAvatar :src="review.icon" :size="36" />
    <div class="grow">
      <p class="row">
        <RouterLink :to="`/people/${review.userId}`" class="one-line">{{ review.name ?? common('formerUser') }}</RouterLink>
        <span v-if="review.userId === me?.id" class="tag">{{ t('mine') }}</span>
        <time class="muted">{{ formatAgo(review.updateTime) }}</time>
        <ReportButton kind="review" :subject-id="review.id" :author-id="review.userId" />
      </p>
      <ReviewContent :review="review" />
    </div>
  </article>
</template>

<style scoped>
article { display: flex; gap: 10px; padding-top: 12px; border-top: 1px solid var(--line); }
a { color: inherit; font-weight: 600; }
time { flex: none; margin-left: auto; }
</style>
