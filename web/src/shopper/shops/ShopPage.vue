<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import LoadState from '@/shared/LoadState.vue'
import { splitPictures } from '@/shared/pictures'
import { useLoad } from '@/shared/useLoad'
import PageFrame from '../layout/PageFrame.vue'
import ShopVouchers from '../sales/ShopVouchers.vue'
import AppButton from '../ui/AppButton.vue'
import PictureGallery from '../ui/PictureGallery.vue'
import ShareButton from '../ui/ShareButton.vue'
import ShopFacts from './ShopFacts.vue'
import SimilarShops from './SimilarShops.vue'
import { t } from './texts'

const props = defineProps<{ id: number }>()

const shop = useLoad(() => dataOf(api.GET('/shop/{id}', { params: { path: { id: props.id } } })))
</script>

<template>
  <PageFrame :title="shop.data?.name ?? t('shop')" wide>
    <template v-if="shop.data" #actions>
      <AppButton :to="`/blogs/new?shop=${id}`" size="small" look="soft" icon="edit">{{ t('write') }}</AppButton>
      <ShareButton />
    </template>
    <template v-if="shop.data">
      <div class="overview stack">
        <PictureGallery class="pictures" :pictures="splitPictures(shop.data.images)" />
        <div class="stack">
          <ShopFacts :shop="shop.data" />
          <ShopVouchers :shop-id="id" />
        </div>
      </div>
      <SimilarShops :shop="shop.data" />
    </template>
    <LoadState v-else loading :error="shop.error" @retry="shop.reload" />
  </PageFrame>
</template>

<style scoped>
.pictures { aspect-ratio: 16 / 9; }
@media (min-width: 900px) {
  .overview.stack { grid-template-columns: minmax(0, 6fr) minmax(0, 5fr); }
  .pictures { min-height: 400px; max-height: 680px; aspect-ratio: auto; }
}
</style>
