<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { useShopTypes } from '@/shared/shopTypes'
import BannerStrip from '../banners/BannerStrip.vue'
import CountedLink from '../layout/CountedLink.vue'
import PageFrame from '../layout/PageFrame.vue'
import FilterBar from '../shops/FilterBar.vue'
import { filtersOf, hidesSome, queryOf, widestRadius } from '../shops/filters'
import { locate, positionStatus } from '../shops/position'
import PositionNote from '../shops/PositionNote.vue'
import { t as shopText } from '../shops/texts'
import TypeTabs from '../shops/TypeTabs.vue'
import AppButton from '../ui/AppButton.vue'
import AppIcon from '../ui/AppIcon.vue'
import EndlessList from '../ui/EndlessList.vue'
import { useChoose } from '../ui/useChoose'
import { isWide } from '../ui/viewport'
import DealCard from './DealCard.vue'
import { t } from './texts'
import { dealChoices, type DealFilters, useNearbyDeals } from './useNearbyDeals'

const props = defineProps<{ typeId?: number; sort?: string; within?: string; open?: string }>()

const choose = useChoose()
const types = useShopTypes()
const filters = computed<DealFilters>(() => filtersOf(props, dealChoices))
const { pages, isFaraway } = useNearbyDeals(() => props.typeId, () => filters.value)
const isNarrowed = computed<boolean>(() => hidesSome(filters.value) || props.typeId !== undefined)

if (!positionStatus.value) locate()
</script>

<template>
  <PageFrame :title="t('nearby')" wide>
    <template v-if="!isWide" #actions>
      <RouterLink to="/search" class="icon-button" :aria-label="shopText('search')"><AppIcon name="search" /></RouterLink>
      <CountedLink to="cart" />
    </template>
    <BannerStrip />
    <TypeTabs v-if="types.data" :types="types.data" :chosen-id="typeId" offers-all @choose="choose({ type: $event })" />
    <FilterBar :filters="filters" :choices="dealChoices" @filter="choose(queryOf($event, dealChoices))" />
    <PositionNote :is-faraway="isFaraway" />
    <EndlessList :pages="pages" :empty-text="t(isNarrowed ? 'noneMatch' : 'noneNear')">
      <div class="card-grid"><DealCard v-for="deal in pages.items" :key="deal.id" :deal="deal" /></div>
      <template v-if="isNarrowed" #empty>
        <AppButton look="soft" size="small" @click="choose({ type: undefined, open: undefined, within: widestRadius })">{{ t('showAll', { n: widestRadius / 1000 }) }}</AppButton>
      </template>
    </EndlessList>
  </PageFrame>
</template>
