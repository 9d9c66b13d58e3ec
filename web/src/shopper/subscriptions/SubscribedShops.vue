<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import { onReturn } from '@/shared/onReturn'
import ShopCard from '../shops/ShopCard.vue'
import AppButton from '../ui/AppButton.vue'
import EndlessList from '../ui/EndlessList.vue'
import { usePages } from '../ui/usePages'
import SubscribeBar from './SubscribeBar.vue'
import { t } from './texts'

const shops = usePages((query) => dataOf(api.GET('/subscriptions', { params: { query } })))
onReturn(shops.refresh)
</script>

<template>
  <EndlessList :pages="shops" :empty-text="t('noShops')">
    <article v-for="shop in shops.items" :key="shop.id" :aria-label="shop.name">
      <ShopCard :shop="shop" />
      <SubscribeBar class="foot" :shop-id="shop.id" />
    </article>
    <template #empty><AppButton to="/shops">{{ t('browse') }}</AppButton></template>
  </EndlessList>
</template>

<style scoped>
article { border-radius: var(--radius); background: #fff; }
.foot { margin: 0 12px; padding: 8px 0 10px; border-top: 1px dashed var(--line); }
</style>
