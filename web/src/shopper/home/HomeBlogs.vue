<script setup lang="ts">
import { ref, watch } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import type { Blog } from '@/shared/api/types'
import { readStored, writeStored } from '@/shared/storage'
import BlogWaterfall from '../blogs/BlogWaterfall.vue'
import { devicePlace } from '../shops/position'
import ChoiceChips from '../ui/ChoiceChips.vue'
import EndlessList from '../ui/EndlessList.vue'
import { type Batch, numberedBatch, pageSize, useBatches } from '../ui/usePages'
import { t } from './texts'

const orders = ['popular', 'forYou'] as const
const order = ref(orders.find((one) => one === readStored('blogOrder')) ?? 'popular')
watch(order, (chosen) => writeStored('blogOrder', chosen))

function popular(): Promise<Batch<Blog>> {
  return numberedBatch((query) => dataOf(api.GET('/blog/hot', { params: { query } })))
}

async function forYou(cursor?: string): Promise<Batch<Blog>> {
  const page = await dataOf(api.GET('/blog/for-you', { params: { query: { ...devicePlace.value, cursor, size: pageSize } } }))
  return { items: page.list, next: page.cursor ? () => forYou(page.cursor) : undefined }
}

const blogs = useBatches(() => (order.value === 'forYou' ? forYou() : popular()), order)
</script>

<template>
  <section class="stack" :class="{ loading: blogs.loading }">
    <div class="head row">
      <h2 class="grow">{{ t('blogs') }}</h2>
      <ChoiceChips v-model="order" :label="t('order')" :choices="orders" :name-of="t" />
    </div>
    <EndlessList :pages="blogs" :empty-text="t('noBlogs')"><BlogWaterfall :blogs="blogs.items" /></EndlessList>
  </section>
</template>

<style scoped>
/* Or the page would shrink and scroll away while the order changes. */
.loading { min-height: 100dvh; }
.head { padding-left: 4px; }
@media (min-width: 900px) {
  h2 { font-size: 20px; }
}
</style>
