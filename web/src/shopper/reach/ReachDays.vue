<!-- A table with bars, which needs no chart library and can be read aloud. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Audience } from '@/shared/api/types'
import { formatCount } from '@/shared/format'
import { t } from './texts'

const props = defineProps<{ days: Audience['days'] }>()

const most = computed<number>(() => Math.max(1, ...props.days.map(({ views }) => views)))
</script>

<template>
  <table :aria-label="t('byDay')">
    <thead class="muted">
      <tr>
        <th scope="col">{{ t('day') }}</th>
        <th scope="col" class="wide">{{ t('views') }}</th>
        <th scope="col">{{ t('visitors') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ day, views, visitors } in [...days].reverse()" :key="day">
        <th scope="row" class="muted">{{ day.slice(5) }}</th>
        <td><span class="bar" :style="{ width: `${(75 * views) / most}%` }" /> {{ formatCount(views) }}</td>
        <td>{{ formatCount(visitors) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap; }
th, td { padding: 4px 12px 4px 0; font-weight: 400; text-align: left; }
tr > :last-child { padding-right: 0; text-align: right; }
.wide { width: 100%; }
.bar { display: inline-block; height: 10px; border-radius: 5px; background: #f7a07d; }
</style>
