<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import type { LocationQueryRaw } from 'vue-router'
import { useShopTypes } from '@/shared/shopTypes'
import BlogWaterfall from '../blogs/BlogWaterfall.vue'
import DealCard from '../deals/DealCard.vue'
import FilterBar from '../shops/FilterBar.vue'
import { anywhere, filtersOf, queryOf } from '../shops/filters'
import { devicePlace, siteCentre } from '../shops/position'
import PositionNote from '../shops/PositionNote.vue'
import ShopCard from '../shops/ShopCard.vue'
import { t as shopText } from '../shops/texts'
import TypeTabs from '../shops/TypeTabs.vue'
import AppButton from '../ui/AppButton.vue'
import AppIcon from '../ui/AppIcon.vue'
import ChoiceChips from '../ui/ChoiceChips.vue'
import EndlessList from '../ui/EndlessList.vue'
import { useChoose } from '../ui/useChoose'
import { searchChoices, type SearchFilters, type SearchOptions } from './filters'
import { t } from './texts'
import { type Kind, kinds, type SearchQuery, useSearch } from './useSearch'

const FoundMap = defineAsyncComponent(() => import('./FoundMap.vue'))

const props = defineProps<{ term: string; options: SearchOptions }>()

const chooseInAddress = useChoose()
const types = useShopTypes()
const filters = computed<SearchFilters>(() => filtersOf(props.options, searchChoices))
const query = computed<SearchQuery>((previous) => {
  const { radius, ...others } = filters.value
  const wanted = { q: props.term, typeId: props.options.typeId, radius: radius === anywhere ? undefined : radius, ...others, ...(devicePlace.value ?? siteCentre()) }
  // Another tab, or the map, is no reason to search again.
  return previous && JSON.stringify(previous) === JSON.stringify(wanted) ? previous : wanted
})
const { lists, closest, bestKind } = useSearch(query)

const kind = computed<Kind>({
  get: () => kinds.find((one) => one === props.options.show) ?? bestKind.value ?? 'shops',
  set: (show) => {
    chooseInAddress({ show })
    // All lists fail with their one request, and the hidden ones have not been retried.
    if (lists[show].error) void lists[show].loadMore()
  },
})
const isFiltered = computed<boolean>(() => kind.value !== 'blogs' && (query.value.openNow || !!query.value.radius || !!query.value.typeId))
const showsMap = computed<boolean>(() => kind.value === 'shops' && props.options.prefersMap)
const isEmpty = computed<boolean>(() => lists[kind.value].finished && lists[kind.value].items.length === 0)

/** Names the tab too, or a reload might open another one. */
function choose(changed: LocationQueryRaw): void {
  chooseInAddress({ show: kind.value, ...changed })
}

function nameOf(one: Kind): string {
  const { items, finished } = lists[one]
  const isCounted = items.length > 0 ? !closest.value?.[one] : finished
  return isCounted ? `${t(one)} ${items.length}${finished ? '' : '+'}` : t(one)
}
</script>

<template>
  <div class="tabs row">
    <ChoiceChips v-model="kind" :label="t('results')" :choices="kinds" :name-of="nameOf" />
    <button v-if="kind === 'shops'" type="button" class="chip" data-single-tap @click="choose({ view: showsMap ? undefined : 'map' })">
      <AppIcon :name="showsMap ? 'bars' : 'map-marked'" /> {{ shopText(showsMap ? 'list' : 'map') }}
    </button>
  </div>
  <template v-if="kind !== 'blogs'">
    <TypeTabs v-if="types.data" :types="types.data" :chosen-id="options.typeId" offers-all @choose="choose({ type: $event })" />
    <FilterBar :filters="filters" :choices="searchChoices" @filter="choose(queryOf($event, searchChoices))" />
    <PositionNote />
  </template>
  <p v-if="closest?.[kind] && lists[kind].items.length > 0" class="closest" role="status">{{ t('closest', { term }) }}</p>
  <FoundMap v-if="showsMap && !isEmpty" class="map" :query="query" />
  <EndlessList v-else :key="kind" :pages="lists[kind]" :empty-text="t(isFiltered ? 'noneFiltered' : `${kind}None`, { term })">
    <template v-if="kind === 'shops'"><ShopCard v-for="shop in lists.shops.items" :key="shop.id" :shop="shop" /></template>
    <template v-else-if="kind === 'vouchers'"><DealCard v-for="deal in lists.vouchers.items" :key="deal.id" :deal="deal" /></template>
    <BlogWaterfall v-else :blogs="lists.blogs.items" />
    <template v-if="isFiltered" #empty>
      <AppButton look="soft" size="small" @click="choose({ type: undefined, within: undefined, open: undefined })">{{ shopText('clearFilters') }}</AppButton>
    </template>
  </EndlessList>
</template>

<style scoped>
.tabs { flex-wrap: wrap; justify-content: space-between; gap: 6px; }
.closest { padding: 8px 12px; border-radius: 10px; background: #fff4dc; font-size: 13px; }
.map { height: max(320px, 100dvh - 232px); }
</style>
