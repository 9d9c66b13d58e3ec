<script setup lang="ts">
import { usePeriod } from '../parts/period'
import PeriodPicker from '../parts/PeriodPicker.vue'
import ShopScreen from '../parts/ShopScreen.vue'
import { words } from '../texts'
import ShopStatement from './ShopStatement.vue'
import { t } from './texts'

const period = usePeriod('thisMonth')
</script>

<template>
  <ShopScreen v-slot="{ shopId }" :title="words('statements')" :hint="t('hint')">
    <PeriodPicker v-model="period"><ShopStatement :shop-id="shopId" :period="period" /></PeriodPicker>
  </ShopScreen>
</template>
