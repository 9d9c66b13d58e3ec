<script setup lang="ts">
import { RouterLink } from 'vue-router'
import AppPicture from '@/shared/AppPicture.vue'
import LoadState from '@/shared/LoadState.vue'
import { shopTypeIcon } from '@/shared/pictures'
import { shopTypeName, useShopTypes } from '@/shared/shopTypes'
import { t } from './texts'

const types = useShopTypes()
</script>

<template>
  <nav class="categories panel" :aria-label="t('categories')">
    <LoadState compact :loading="types.loading" :error="types.error" :empty="!types.data?.length" :empty-text="t('noCategories')" @retry="types.reload">
      <ul>
        <li v-for="shopType in types.data" :key="shopType.id">
          <RouterLink :to="`/shops?type=${shopType.id}`">
            <AppPicture :src="shopTypeIcon(shopType.icon)" />
            {{ shopTypeName(shopType) }}
          </RouterLink>
        </li>
      </ul>
    </LoadState>
  </nav>
</template>

<style scoped>
.categories { padding: 14px 4px; }
ul { display: grid; grid-template-columns: repeat(5, 1fr); gap: 12px 0; }
a { display: grid; justify-items: center; gap: 4px; color: inherit; font-size: 12px; text-align: center; }
a .picture { width: 46px; height: 46px; border-radius: 15px; background: none; transition: transform 0.15s; }
a:hover .picture { transform: translateY(-2px); }
@media (min-width: 900px) {
  .categories { padding: 20px; }
  ul { grid-template-columns: repeat(auto-fit, minmax(108px, 1fr)); }
  a { gap: 8px; font-size: 14px; }
  a .picture { width: 58px; height: 58px; }
}
</style>
