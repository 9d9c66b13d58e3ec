<!-- One type's shops, as a list or a map on a phone, and as both on a wide screen. -->
<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import type { ShopType } from '@/shared/api/types'
import { shopTypeIcon } from '@/shared/pictures'
import AppButton from '../ui/AppButton.vue'
import EndlessList from '../ui/EndlessList.vue'
import { isWide } from '../ui/viewport'
import FilterBar from './FilterBar.vue'
import { hidesSome, shopChoices, type ShopFilters } from './filters'
import { locate, positionStatus } from './position'
import PositionNote from './PositionNote.vue'
import ShopCard from './ShopCard.vue'
import { t } from './texts'
import { useNearbyShops } from './useNearbyShops'

const ShopMap = defineAsyncComponent(() => import('./ShopMap.vue'))

const props = defineProps<{ shopType: ShopType; filters: ShopFilters; prefersMap: boolean }>()
const emit = defineEmits<{ filter: [filters: ShopFilters] }>()

const showsMapAlone = computed<boolean>(() => props.prefersMap && !isWide.value)
const { pages, shops, origin, isFaraway } = useNearbyShops(() => props.shopType.id, () => props.filters)

if (!positionStatus.value) locate()
</script>

<template>
  <div class="controls">
    <FilterBar :filters="filters" :choices="shopChoices" @filter="emit('filter', $event)" />
    <PositionNote :is-faraway="isFaraway" />
  </div>
  <div class="results">
    <EndlessList v-if="!showsMapAlone || (pages.finished && !shops.length)" :pages="{ ...pages, items: shops }" :empty-text="t('noShops')" :compact="showsMapAlone">
      <template v-if="!showsMapAlone"><ShopCard v-for="shop in shops" :key="shop.id" :shop="shop" /></template>
      <template v-if="hidesSome(filters)" #empty>
        <AppButton look="soft" size="small" @click="emit('filter', shopChoices.initial)">{{ t('clearFilters') }}</AppButton>
      </template>
    </EndlessList>
    <ShopMap v-if="isWide || prefersMap" class="map" :type-id="shopType.id" :origin="origin" :radius="filters.radius" :open-now="filters.openNow" :icon="shopTypeIcon(shopType.icon)" />
  </div>
</template>

<style scoped>
.controls, .results { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--gap); }
.map { height: max(320px, 100dvh - 242px); }
@media (min-width: 900px) {
  .controls, .results { grid-template-columns: minmax(0, 5fr) minmax(0, 6fr); }
  .results .map { position: sticky; top: calc(var(--bar-height) + var(--gap)); height: max(420px, 100dvh - 252px); }
}
</style>
