<script setup lang="ts">
import { api, send } from '@/shared/api/client'
import type { Blog } from '@/shared/api/types'
import PageFrame from '../layout/PageFrame.vue'
import SuggestedPeople from '../people/SuggestedPeople.vue'
import AppIcon from '../ui/AppIcon.vue'
import EndlessList from '../ui/EndlessList.vue'
import { type Batch, useBatches } from '../ui/usePages'
import FeedCard from './FeedCard.vue'
import PopularAuthors from './PopularAuthors.vue'
import { t } from './texts'

async function feedFrom(query: { lastId?: number; offset?: number }): Promise<Batch<Blog>> {
  const page = await send(api.GET('/blog/of/follow', { params: { query } }))
  if (!page) return { items: [] }
  return { items: page.list, next: () => feedFrom({ lastId: page.minTime, offset: page.offset }) }
}

const feed = useBatches(() => feedFrom({}))
</script>

<template>
  <PageFrame :title="t('feed')">
    <template #actions>
      <button type="button" class="icon-button" :aria-label="t('refresh')" @click="feed.restart"><AppIcon name="replay" /></button>
    </template>
    <SuggestedPeople />
    <EndlessList :pages="feed" :empty-text="t('emptyFeed')">
      <FeedCard v-for="blog in feed.items" :key="blog.id" :blog="blog" />
    </EndlessList>
    <PopularAuthors v-if="feed.finished && feed.items.length === 0" />
  </PageFrame>
</template>
