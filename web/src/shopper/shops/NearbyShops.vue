<!-- One type's shops, as a list or a map on a phone, and as both on a wide screen. -->
<script setup lang="ts">
import { computed, defineAsyncComponent, reactive } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import type { Shop, ShopType } from '@/shared/api/types'
import { shopTypeIcon } from '@/shared/pictures'
import AppButton from '../ui/AppButton.vue'
import AppIcon from '../ui/AppIcon.vue'
import EndlessList from '../ui/EndlessList.vue'
import { type PageQuery, usePages } from '../ui/usePages'
import { isWide } from '../ui/viewport'
import FilterBar from './FilterBar.vue'
import { type Filters, hidesShops, noFilters } from './filters'
import { fallBackToCentre, locate, origin, positionStatus } from './position'
import ShopCard from './ShopCard.vue'
import { t } from './texts'

const ShopMap = defineAsyncComponent(() => import('./ShopMap.vue'))

const props = defineProps<{ shopType: ShopType; prefersMap: boolean }>()

const showsMapAlone = computed<boolean>(() => props.prefersMap && !isWide.value)

const filters = reactive<Filters>({ ...noFilters })
const search = computed(() => ({ typeId: props.shopType.id, ...origin.value, ...filters }))
const shops = usePages(fetchShops, search)

async function fetchShops(page: PageQuery): Promise<Shop[]> {
  const query = { ...search.value, ...page }
  const found = await dataOf(api.GET('/shop/of/type', { params: { query } }))
  const isOutOfTown = found.length === 0 && page.current === 1 && query.coordinates === 'wgs84' && !hidesShops(query)
  if (isOutOfTown) fallBackToCentre('faraway')
  return found
}

if (!positionStatus.value) locate()
</script>

<template>
  <div class="controls">
    <FilterBar v-model:sort-by="filters.sortBy" v-model:radius="filters.radius" v-model:open-now="filters.openNow" />
    <p class="position row muted">
      <span class="grow" role="status"><AppIcon name="location-o" /> {{ t(positionStatus ?? 'locating') }}</span>
      <button type="button" class="link" @click="locate">{{ t('locate') }}</button>
    </p>
  </div>
  <div class="results">
    <EndlessList v-if="!showsMapAlone || shops.error || (shops.finished && !shops.items.length)" :pages="shops" :empty-text="t('noShops')" :compact="showsMapAlone">
      <template v-if="!showsMapAlone"><ShopCard v-for="shop in shops.items" :key="shop.id" :shop="shop" /></template>
      <template v-if="hidesShops(filters)" #empty>
        <AppButton look="soft" size="small" @click="Object.assign(filters, noFilters)">{{ t('clearFilters') }}</AppButton>
      </template>
    </EndlessList>
    <ShopMap v-if="isWide || prefersMap" class="map" :shops="shops.items" :origin="origin" :icon="shopTypeIcon(shopType.icon)" />
  </div>
</template>

<style scoped>
.controls, .results { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--gap); }
.position { padding: 0 4px; }
.map { height: max(320px, 100dvh - 242px); }
@media (min-width: 900px) {
  .controls, .results { grid-template-columns: minmax(0, 5fr) minmax(0, 6fr); }
  .results .map { position: sticky; top: calc(var(--bar-height) + var(--gap)); height: max(420px, 100dvh - 252px); }
}
</style>
