<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import AppPicture from '@/shared/AppPicture.vue'
import { onReturn } from '@/shared/onReturn'
import { splitPictures } from '@/shared/pictures'
import AppButton from '../ui/AppButton.vue'
import EndlessList from '../ui/EndlessList.vue'
import { usePages } from '../ui/usePages'
import NewsItem from './NewsItem.vue'
import { t } from './texts'

const news = usePages((query) => dataOf(api.GET('/subscriptions/news', { params: { query } })))
onReturn(news.refresh)
</script>

<template>
  <EndlessList :pages="news" :empty-text="t('noNews')">
    <article v-for="item in news.items" :key="item.id" class="panel stack" :aria-label="item.shopName">
      <RouterLink :to="`/shops/${item.shopId}`" class="row">
        <AppPicture :src="splitPictures(item.shopImages)[0]" thumbnail />
        <h2 class="grow one-line">{{ item.shopName }}</h2>
      </RouterLink>
      <NewsItem :news="item" />
    </article>
    <template #empty><AppButton to="/shops">{{ t('browse') }}</AppButton></template>
  </EndlessList>
</template>

<style scoped>
a { color: inherit; }
.picture { width: 32px; height: 32px; border-radius: 8px; }
h2 { font-size: 15px; }
</style>
