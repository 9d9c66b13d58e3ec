<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import ShopScreen from '../parts/ShopScreen.vue'
import { words } from '../texts'
import AudienceReport from './AudienceReport.vue'
import { t } from './texts'
</script>

<template>
  <ShopScreen v-slot="{ shopId }" :title="words('audience')" :hint="t('shopHint')">
    <AudienceReport :read="(query) => dataOf(api.GET('/admin/shops/{id}/audience', { params: { path: { id: shopId }, query } }))" />
  </ShopScreen>
</template>
