<!-- Likely duplicates. Their pages open in another tab, so that a form keeps what was typed. -->
<script setup lang="ts" generic="Shop extends Duplicate">
import { RouterLink } from 'vue-router'
import { formatDistance } from '@/shared/format'
import type { Duplicate } from './duplicates'
import { t } from './texts'

defineProps<{ shops: Shop[] }>()
defineSlots<{ default?: (props: { shop: Shop }) => unknown }>()
</script>

<template>
  <div v-if="shops.length > 0" class="console-caution whole" role="note" :aria-label="t('duplicates')">
    <b>{{ t('duplicates') }}</b>
    <div v-for="(shop, index) in shops" :key="index">
      <RouterLink :to="`/shops/${shop.id}`" target="_blank">{{ shop.name }}</RouterLink>
      · {{ shop.address }} · {{ formatDistance(shop.distance) }}
      <slot :shop="shop" />
    </div>
  </div>
</template>

<style scoped>
a { color: inherit; }
</style>
