<script setup lang="ts">
import ShopScreen from '../parts/ShopScreen.vue'
import { words } from '../texts'
import ShopStaff from './ShopStaff.vue'
import { t } from './texts'
</script>

<template>
  <ShopScreen v-slot="{ shopId }" :title="words('staff')" :hint="t('hint')"><ShopStaff :shop-id="shopId" /></ShopScreen>
</template>
