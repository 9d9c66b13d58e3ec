<script setup lang="ts">
import ShopScreen from '../parts/ShopScreen.vue'
import { words } from '../texts'
import ShopAnnouncements from './ShopAnnouncements.vue'
import { t } from './texts'
</script>

<template>
  <ShopScreen v-slot="{ shopId }" :title="words('announcements')" :hint="t('hint')"><ShopAnnouncements :shop-id="shopId" /></ShopScreen>
</template>
