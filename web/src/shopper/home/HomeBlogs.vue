<script setup lang="ts">
import { ref, watch } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import { readStored, writeStored } from '@/shared/storage'
import BlogWaterfall from '../blogs/BlogWaterfall.vue'
import { devicePlace } from '../shops/position'
import ChoiceChips from '../ui/ChoiceChips.vue'
import EndlessList from '../ui/EndlessList.vue'
import { useCursorPages } from '../ui/usePages'
import { t } from './texts'

const orders = ['popular', 'forYou'] as const
const order = ref(orders.find((one) => one === readStored('blogOrder')) ?? 'popular')
watch(order, (chosen) => writeStored('blogOrder', chosen))

const blogs = useCursorPages(
  (query) =>
    order.value === 'forYou'
      ? dataOf(api.GET('/blog/for-you', { params: { query: { ...devicePlace.value, ...query } } }))
      : dataOf(api.GET('/blog/hot/ranking', { params: { query } })),
  order,
)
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
