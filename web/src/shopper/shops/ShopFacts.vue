<script setup lang="ts">
import type { Shop } from '@/shared/api/types'
import { formatCount } from '@/shared/format'
import { describeWeek } from '@/shared/hours'
import AppIcon from '../ui/AppIcon.vue'
import DirectionsLink from './DirectionsLink.vue'
import OpenTag from './OpenTag.vue'
import ShopRating from './ShopRating.vue'
import { t } from './texts'

defineProps<{ shop: Shop }>()
</script>

<template>
  <section class="facts panel">
    <h2>{{ shop.name }}</h2>
    <ShopRating :shop="shop" />
    <p class="row">
      <span v-if="shop.avgPrice" class="tag">{{ t('perPerson', { price: shop.avgPrice }) }}</span>
      <span v-if="shop.area" class="tag quiet">{{ shop.area }}</span>
      <span v-if="shop.sold > 0" class="tag quiet">{{ t('sold', { count: formatCount(shop.sold) }) }}</span>
      <slot />
    </p>
    <p v-if="shop.openHours && shop.status !== 'closed'" class="line row">
      <AppIcon name="clock-o" />
      <span class="grow">{{ t('hours') }} {{ shop.week ? describeWeek(shop.week) : shop.openHours }}</span>
      <OpenTag :shop="shop" />
    </p>
    <div class="line row">
      <AppIcon name="location-o" />
      <span class="grow">{{ shop.address }}</span>
      <DirectionsLink :shop="shop" />
    </div>
    <a v-for="phone in shop.phones" :key="phone" class="line row" :href="`tel:${phone.replace(/[^\d+,]/g, '')}`">
      <AppIcon name="phone-o" />
      <span class="grow">{{ phone }}</span>
      <span class="link">{{ t('call') }} <AppIcon name="arrow" /></span>
    </a>
    <p v-if="shop.phone && !shop.phones?.length" class="line row"><AppIcon name="phone-o" />{{ shop.phone }}</p>
  </section>
</template>

<style scoped>
.facts { display: grid; gap: 4px; padding-bottom: 6px; }
h2 { font-size: 21px; }
.line { padding: 10px 0 6px; border-top: 1px solid var(--line); color: inherit; }
.row:not(.line) { flex-wrap: wrap; margin-bottom: 8px; }
.line > .van-icon { color: var(--muted); font-size: 16px; }
.link { font-size: 13px; }
</style>
