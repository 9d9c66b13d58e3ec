<!-- What a tapped pin stands for: a shop's card, or the names of the shops in one building. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { previewShop } from '@/shared/previewShop'
import { useLoad } from '@/shared/useLoad'
import AppIcon from '../ui/AppIcon.vue'
import { metresBetween, type Point } from './geometry'
import ShopCard from './ShopCard.vue'
import type { MappedShop } from './shopsInView'

const props = defineProps<{ shops: MappedShop[]; centre: Point }>()

// Until it comes, or should it fail, the shop's name leads to its page.
const card = useLoad(async () => {
  const [shop, ...others] = props.shops
  return shop && others.length === 0 ? { ...(await previewShop(shop.id)), distance: metresBetween(props.centre, shop) } : undefined
}, () => props.shops)
</script>

<template>
  <ShopCard v-if="card.data" :shop="card.data" />
  <ul v-else class="panel">
    <li v-for="shop in shops" :key="shop.id">
      <RouterLink :to="`/shops/${shop.id}`" class="row"><b class="grow one-line">{{ shop.name }}</b><AppIcon name="arrow" class="muted" /></RouterLink>
    </li>
  </ul>
</template>

<style scoped>
ul.panel { overflow-y: auto; max-height: 200px; padding: 4px 14px; }
li a { min-height: 42px; color: inherit; }
</style>
