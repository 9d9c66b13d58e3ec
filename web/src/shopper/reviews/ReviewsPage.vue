<script setup lang="ts">
import { previewShop } from '@/shared/previewShop'
import { useLoad } from '@/shared/useLoad'
import PageFrame from '../layout/PageFrame.vue'
import PageState from '../layout/PageState.vue'
import ShopCard from '../shops/ShopCard.vue'
import { useMergeRedirect } from '../shops/useMergeRedirect'
import ShopReviews from './ShopReviews.vue'
import { t } from './texts'

const props = defineProps<{ id: number }>()

const followMerge = useMergeRedirect(props.id)
const shop = useLoad(() => previewShop(props.id).then(followMerge))
</script>

<template>
  <PageFrame :title="t('reviews')">
    <template v-if="shop.data">
      <ShopCard :shop="shop.data" />
      <ShopReviews :shop-id="id" />
    </template>
    <PageState v-else :load="shop" />
  </PageFrame>
</template>
