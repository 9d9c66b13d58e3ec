<script setup lang="ts">
import { computed } from 'vue'
import type { Voucher } from '@/shared/api/types'
import { fromSiteTime } from '@/shared/clock'
import { phaseOf } from './phase'
import { t } from './texts'

const props = defineProps<{ sale: Voucher; now: number }>()

const isComing = computed<boolean>(() => phaseOf(props.sale, props.now) === 'coming')
const seconds = computed<number>(() => {
  const target = isComing.value ? props.sale.beginTime : props.sale.endTime
  return target ? Math.max(0, Math.ceil((fromSiteTime(target) - props.now) / 1000)) : 0
})
const days = computed<number>(() => Math.floor(seconds.value / 86_400))
const clock = computed<string>(() => new Date(seconds.value * 1000).toISOString().slice(11, 19))
</script>

<template>
  <span v-if="seconds > 0" class="countdown" role="timer">
    {{ t(isComing ? 'startsIn' : 'endsIn') }}
    <b>{{ days > 0 ? t('days', { n: days }) : '' }} {{ clock }}</b>
  </span>
</template>

<style scoped>
.countdown { font-variant-numeric: tabular-nums; white-space: nowrap; }
</style>
