<!-- What an application asks for: its shops with their likely duplicates, a new name, or a new licence. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { ShopType } from '@/shared/api/types'
import { shopTypeName } from '@/shared/shopTypes'
import { merchantTerm } from '@/shared/trade/texts'
import DuplicateList from '../shops/DuplicateList.vue'
import type { ApplicationRow } from '../types'
import { type AppliedShop, shopsOf } from './approval'
import { t } from './texts'

const { application, types = [] } = defineProps<{ application: ApplicationRow; types?: ShopType[] }>()

function summaryOf({ shopId, typeId, x, y }: AppliedShop): string {
  const type = types.find(({ id }) => id === typeId)
  // Approval gives a new shop an id too, so the two can no longer be told apart.
  const purpose = application.status !== 'approved' && merchantTerm(shopId ? 'claim' : 'open')
  return [purpose, type && shopTypeName(type), `${x.toFixed(4)}, ${y.toFixed(4)}`].filter(Boolean).join(' · ')
}
</script>

<template>
  <div v-if="application.kind === 'licence'">
    <b>{{ application.name }}</b>
    <span class="console-note">{{ merchantTerm('licence') }}</span>
  </div>
  <div v-else-if="application.kind === 'rename'">
    <RouterLink class="console-link" :to="`/shops/${application.shopId}`">
      <template v-if="application.presentName && application.presentName !== application.name">{{ application.presentName }} → </template>
      <b>{{ application.name }}</b>
    </RouterLink>
    <span class="console-note">{{ merchantTerm('rename') }} · {{ application.address }}</span>
  </div>
  <template v-else>
    <div v-for="(shop, index) in shopsOf(application)" :key="index" class="shop">
      <RouterLink v-if="shop.shopId" class="console-link" :to="`/shops/${shop.shopId}`"><b>{{ shop.name }}</b></RouterLink>
      <b v-else>{{ shop.name }}</b>
      <span class="console-note">{{ shop.address }}</span>
      <span class="console-note">{{ summaryOf(shop) }}</span>
    </div>
  </template>
  <DuplicateList v-if="application.status === 'pending'" v-slot="{ shop }" class="duplicates" :shops="application.duplicates">
    <template v-if="application.branches?.length">{{ t('duplicateOf', { name: shop.of }) }}</template>
  </DuplicateList>
</template>

<style scoped>
.shop + .shop { margin-top: 6px; }
.duplicates { max-width: 26em; margin: 6px 0 0; }
</style>
