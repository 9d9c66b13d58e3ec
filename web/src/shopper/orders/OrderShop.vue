<!-- Where and when to use an order. The order is usable without this, so a failure to load it shows nothing. -->
<script setup lang="ts">
import { previewShop } from '@/shared/previewShop'
import { useLoad } from '@/shared/useLoad'
import ShopFacts from '../shops/ShopFacts.vue'

const props = defineProps<{ shopId: number }>()

const shop = useLoad(() => previewShop(props.shopId))
</script>

<template>
  <ShopFacts v-if="shop.data" :shop="shop.data" />
</template>
