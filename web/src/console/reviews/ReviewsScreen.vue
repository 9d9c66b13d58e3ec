<script setup lang="ts">
import ShopScreen from '../parts/ShopScreen.vue'
import { words } from '../texts'
import ShopReviews from './ShopReviews.vue'
import { t } from './texts'
</script>

<template>
  <ShopScreen v-slot="{ shopId }" :title="words('reviews')" :hint="t('hint')"><ShopReviews :shop-id="shopId" /></ShopScreen>
</template>
