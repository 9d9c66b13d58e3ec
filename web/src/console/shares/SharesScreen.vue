<script setup lang="ts">
import { ElRadioButton, ElRadioGroup } from 'element-plus'
import { computed } from 'vue'
import { isAdmin } from '@/shared/session'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import { usePeriod } from '../parts/period'
import PeriodPicker from '../parts/PeriodPicker.vue'
import ShopPicker from '../parts/ShopPicker.vue'
import { useChosenShop } from '../parts/useChosenShop'
import { useChoiceFilter, useNumberFilter } from '../parts/useTable'
import { words } from '../texts'
import SharesTable from './SharesTable.vue'
import { t } from './texts'

const views = ['links', 'people'] as const

// An admin who chooses no shop sees the whole site.
const shopId = isAdmin.value ? useNumberFilter('shop') : useChosenShop()
const period = usePeriod('last30Days')
const asked = useChoiceFilter('view', views)
const view = computed<(typeof views)[number]>({ get: () => asked.value ?? 'links', set: (chosen) => (asked.value = chosen) })
</script>

<template>
  <ConsoleScreen :title="words('shares')" :hint="t('hint')">
    <template #actions>
      <ElRadioGroup v-model="view" :aria-label="t('view')">
        <ElRadioButton v-for="choice in views" :key="choice" :value="choice">{{ t(choice) }}</ElRadioButton>
      </ElRadioGroup>
      <ShopPicker v-model="shopId" class="chosen-shop" :clearable="isAdmin" :placeholder="isAdmin ? t('allShops') : words('findShop')" />
    </template>
    <div class="console-stack">
      <PeriodPicker v-model="period"><SharesTable :key="view" :view="view" :shop-id="shopId" :period="period" /></PeriodPicker>
    </div>
  </ConsoleScreen>
</template>

<style scoped>
.chosen-shop { width: 260px; }
</style>
