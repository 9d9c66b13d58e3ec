<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { ShopType } from '@/shared/api/types'
import LoadState from '@/shared/LoadState.vue'
import { useShopTypes } from '@/shared/shopTypes'
import PageFrame from '../layout/PageFrame.vue'
import AppIcon from '../ui/AppIcon.vue'
import { useChoose } from '../ui/useChoose'
import { filtersOf, queryOf, shopChoices, type ShopFilters } from './filters'
import NearbyShops from './NearbyShops.vue'
import { t } from './texts'
import TypeTabs from './TypeTabs.vue'

const props = defineProps<{ typeId?: number; sort?: string; within?: string; open?: string; prefersMap: boolean }>()

const choose = useChoose()
const types = useShopTypes()
const chosen = computed<ShopType | undefined>(() => types.data?.find(({ id }) => id === props.typeId) ?? types.data?.[0])
const filters = computed<ShopFilters>(() => filtersOf(props, shopChoices))
</script>

<template>
  <PageFrame :title="t('nearby')" wide>
    <template #actions>
      <RouterLink to="/search" class="icon-button phone-only" :aria-label="t('search')"><AppIcon name="search" /></RouterLink>
      <button type="button" class="chip phone-only" @click="choose({ view: prefersMap ? undefined : 'map' })">
        <AppIcon :name="prefersMap ? 'bars' : 'map-marked'" /> {{ t(prefersMap ? 'list' : 'map') }}
      </button>
    </template>
    <LoadState :loading="types.loading" :error="types.error" :empty="!chosen" :empty-text="t('noShops')" @retry="types.reload">
      <template v-if="types.data && chosen">
        <TypeTabs :types="types.data" :chosen-id="chosen.id" @choose="choose({ type: $event })" />
        <NearbyShops :shop-type="chosen" :filters="filters" :prefers-map="prefersMap" @filter="choose(queryOf($event, shopChoices))" />
      </template>
    </LoadState>
  </PageFrame>
</template>

<style scoped>
button.chip { background: var(--page); }
@media (min-width: 900px) {
  .phone-only.phone-only { display: none; }
}
</style>
