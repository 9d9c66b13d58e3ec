<script setup lang="ts">
import LoadState from '@/shared/LoadState.vue'
import { previewShop } from '@/shared/previewShop'
import { useLoad } from '@/shared/useLoad'
import PageFrame from '../layout/PageFrame.vue'
import ShopCard from '../shops/ShopCard.vue'
import { useMergeRedirect } from '../shops/useMergeRedirect'
import ShopNews from './ShopNews.vue'
import { t } from './texts'

const props = defineProps<{ id: number }>()

const followMerge = useMergeRedirect(props.id)
const shop = useLoad(() => previewShop(props.id).then(followMerge))
</script>

<template>
  <PageFrame :title="t('shopNews')">
    <template v-if="shop.data">
      <ShopCard :shop="shop.data" />
      <ShopNews :shop-id="id" />
    </template>
    <LoadState v-else loading :error="shop.error" @retry="shop.reload" />
  </PageFrame>
</template>
