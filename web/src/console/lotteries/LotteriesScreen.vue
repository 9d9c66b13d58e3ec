<script setup lang="ts">
import ShopScreen from '../parts/ShopScreen.vue'
import { words } from '../texts'
import LotteryTable from './LotteryTable.vue'
import { t } from './texts'
</script>

<template>
  <ShopScreen v-slot="{ shopId }" :title="words('lotteries')" :hint="t('hint')"><LotteryTable :shop-id="shopId" /></ShopScreen>
</template>
