<script setup lang="ts">
import { computed } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import type { Blog, ListedDeal, Shop } from '@/shared/api/types'
import FeedCard from '../blogs/FeedCard.vue'
import DealCard from '../deals/DealCard.vue'
import PageFrame from '../layout/PageFrame.vue'
import ShopCard from '../shops/ShopCard.vue'
import ChoiceChips from '../ui/ChoiceChips.vue'
import { useChoose } from '../ui/useChoose'
import type { PageQuery } from '../ui/usePages'
import FavouriteList from './FavouriteList.vue'
import { type Kind, kinds } from './favourites'
import { t } from './texts'

const props = defineProps<{ asked?: string }>()

const choose = useChoose()
const kind = computed<Kind>({ get: () => kinds.find((one) => one === props.asked) ?? 'shop', set: (show) => choose({ show }) })

const readShops = (query: PageQuery): Promise<Shop[]> => dataOf(api.GET('/favourite/shops', { params: { query } }))
const readDeals = (query: PageQuery): Promise<ListedDeal[]> => dataOf(api.GET('/favourite/vouchers', { params: { query } }))
const readBlogs = (query: PageQuery): Promise<Blog[]> => dataOf(api.GET('/favourite/blogs', { params: { query } }))
</script>

<template>
  <PageFrame :title="t('favourites')">
    <ChoiceChips v-model="kind" :label="t('show')" :choices="kinds" :name-of="t" />
    <FavouriteList v-if="kind === 'shop'" v-slot="{ item }" kind="shop" :read="readShops" :name-of="(shop) => shop.name" browse-at="/shops">
      <ShopCard :shop="item" />
    </FavouriteList>
    <FavouriteList v-else-if="kind === 'voucher'" v-slot="{ item }" kind="voucher" :read="readDeals" :name-of="(deal) => deal.title" browse-at="/deals">
      <DealCard :deal="item" />
    </FavouriteList>
    <FavouriteList v-else v-slot="{ item }" kind="blog" :read="readBlogs" :name-of="(blog) => blog.rawTitle" browse-at="/">
      <FeedCard :blog="item" />
    </FavouriteList>
  </PageFrame>
</template>
