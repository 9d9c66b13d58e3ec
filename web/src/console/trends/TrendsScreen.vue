<script setup lang="ts">
import { usePeriod } from '../parts/period'
import PeriodPicker from '../parts/PeriodPicker.vue'
import ShopScreen from '../parts/ShopScreen.vue'
import { words } from '../texts'
import ShopTrends from './ShopTrends.vue'
import { t } from './texts'

const period = usePeriod('last30Days')
</script>

<template>
  <ShopScreen v-slot="{ shopId }" :title="words('trends')" :hint="t('hint')">
    <PeriodPicker v-model="period"><ShopTrends :shop-id="shopId" :period="period" /></PeriodPicker>
  </ShopScreen>
</template>
