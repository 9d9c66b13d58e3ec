<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import { onReturn } from '@/shared/onReturn'
import AppButton from '../ui/AppButton.vue'
import EndlessList from '../ui/EndlessList.vue'
import { usePages } from '../ui/usePages'
import NewsItem from './NewsItem.vue'
import SubscribeBar from './SubscribeBar.vue'
import { t } from './texts'

const props = defineProps<{ shopId: number; newestOnly?: boolean }>()

const newestCount = 2

const news = usePages(({ current, size }) => {
  // One more than is shown tells whether there are others.
  const query = { current, size: props.newestOnly ? newestCount + 1 : size }
  return dataOf(api.GET('/shop/{id}/news', { params: { path: { id: props.shopId }, query } }))
})
onReturn(news.refresh)
</script>

<template>
  <section class="panel stack" :aria-label="t('shopNews')">
    <SubscribeBar :shop-id="shopId"><h2>{{ t('shopNews') }}</h2></SubscribeBar>
    <EndlessList :pages="news" :empty-text="t('noShopNews')" :compact="newestOnly">
      <NewsItem v-for="item in news.items.slice(0, newestOnly ? newestCount : undefined)" :key="item.id" :news="item" />
    </EndlessList>
    <AppButton v-if="newestOnly && news.items.length > newestCount" :to="`/shops/${shopId}/news`" size="small" look="quiet">{{ t('allNews') }}</AppButton>
  </section>
</template>

<style scoped>
.news { padding-top: 10px; border-top: 1px solid var(--line); }
</style>
