<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { Shop } from '@/shared/api/types'
import AppPicture from '@/shared/AppPicture.vue'
import { formatDistance } from '@/shared/format'
import { splitPictures } from '@/shared/pictures'
import BestDeal from '../deals/BestDeal.vue'
import OpenTag from './OpenTag.vue'
import ShopRating from './ShopRating.vue'
import { t } from './texts'

/** `from` says what the distance is measured from, on a screen that does not. */
defineProps<{ shop: Shop; from?: 'fromYou' | 'fromThisShop' }>()
</script>

<template>
  <div class="shop-card">
    <RouterLink :to="`/shops/${shop.id}`" class="summary">
      <AppPicture :src="splitPictures(shop.images)[0]" thumbnail />
      <div class="details grow">
        <h3 class="one-line">{{ shop.name }}</h3>
        <ShopRating :shop="shop" />
        <p class="row muted">
          <span class="grow one-line">{{ [shop.area, shop.address].filter(Boolean).join(' · ') }}</span>
          <span v-if="shop.distance !== undefined">{{ from ? t(from, { distance: formatDistance(shop.distance) }) : formatDistance(shop.distance) }}</span>
        </p>
        <p class="row">
          <span v-if="shop.avgPrice" class="tag">{{ t('perPerson', { price: shop.avgPrice }) }}</span>
          <OpenTag :shop="shop" />
        </p>
      </div>
    </RouterLink>
    <BestDeal :shop="shop" />
  </div>
</template>

<style scoped>
.shop-card { border-radius: var(--radius); background: #fff; }
.summary { display: flex; gap: 12px; padding: 12px; color: inherit; }
.summary:hover h3 { color: var(--brand-text); }
.picture { width: 92px; height: 92px; border-radius: 10px; }
.details { display: grid; grid-template-columns: minmax(0, 1fr); align-content: space-between; }
h3 { font-size: 16px; }
</style>
