<script setup lang="ts">
import { computed } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import type { Period } from '@/shared/days'
import LoadState from '@/shared/LoadState.vue'
import { useLoad } from '@/shared/useLoad'
import ChartBox from '../parts/ChartBox.vue'
import FigureCard from '../parts/FigureCard.vue'
import { formatSum } from '../parts/money'
import { formatTally } from '../parts/tally'
import { words } from '../texts'
import { averageStars, colours, ratingChart, salesChart, sumOf } from './charts'
import DayTable from './DayTable.vue'
import { t } from './texts'

const { shopId, period } = defineProps<{ shopId: number; period: Period }>()

const days = useLoad(
  () => dataOf(api.GET('/admin/shops/{id}/days', { params: { path: { id: shopId }, query: period } })),
  () => period,
)
const hasSales = computed<boolean>(() => days.data?.some(({ sold, redeemed }) => sold.count + redeemed.count > 0) ?? false)
const reviews = computed<number>(() => sumOf(days.data ?? [], (day) => day.reviews))
</script>

<template>
  <template v-if="days.data">
    <div class="console-figures">
      <FigureCard
        v-for="key in ['sold', 'redeemed'] as const"
        :key="key"
        :label="words(key)"
        :figure="formatSum(sumOf(days.data, (day) => day[key].amount))"
        :note="formatTally(key, sumOf(days.data, (day) => day[key].count))"
        :colour="colours[key]"
      />
      <FigureCard :label="t('reviews')" :figure="String(reviews)" :note="t('reviewsHint')" />
      <FigureCard :label="t('average')" :figure="averageStars(days.data)?.toFixed(2) ?? '–'" :note="t('averageHint')" :colour="colours.stars" />
    </div>
    <div class="console-card console-panel">
      <h2>{{ t('sales') }}</h2>
      <LoadState compact :empty="!hasSales" :empty-text="t('noSales')">
        <ChartBox class="chart" :label="t('salesChart')" :options="salesChart(days.data)" />
      </LoadState>
    </div>
    <div class="console-card console-panel">
      <h2>{{ t('rating') }}</h2>
      <LoadState compact :empty="reviews === 0" :empty-text="t('noReviews')">
        <ChartBox class="chart" :label="t('ratingChart')" :options="ratingChart(days.data)" />
      </LoadState>
    </div>
    <DayTable :days="days.data" />
  </template>
  <div v-else class="console-card"><LoadState loading :error="days.error" @retry="days.reload" /></div>
</template>

<style scoped>
.chart { height: 250px; }
</style>
