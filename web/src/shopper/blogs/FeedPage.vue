<script setup lang="ts">
import { ref, watch } from 'vue'
import { api, send } from '@/shared/api/client'
import type { Blog } from '@/shared/api/types'
import { onReturn } from '@/shared/onReturn'
import PageFrame from '../layout/PageFrame.vue'
import { followChanges } from '../people/follows'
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
onReturn(feed.refresh)
// A batch that is under way was asked for before the change.
watch(followChanges, () => (feed.loading ? feed.restart() : feed.refresh()))

// The authors stay once their blogs arrive, so that a second one can be followed.
const wasEmpty = ref(false)
watch(() => feed.finished && feed.items.length === 0, (isEmpty) => (wasEmpty.value ||= isEmpty))
</script>

<template>
  <PageFrame :title="t('feed')">
    <template #actions>
      <button type="button" class="icon-button" :aria-label="t('refresh')" @click="feed.restart"><AppIcon name="replay" /></button>
    </template>
    <SuggestedPeople />
    <PopularAuthors v-if="wasEmpty" />
    <EndlessList :pages="feed" :empty-text="t('emptyFeed')">
      <FeedCard v-for="blog in feed.items" :key="blog.id" :blog="blog" />
    </EndlessList>
  </PageFrame>
</template>
