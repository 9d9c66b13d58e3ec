<!-- Counts down to a time on the site's wall clock, and goes when that has come. The slot says what happens then. -->
<script setup lang="ts">
import { computed } from 'vue'
import { fromSiteTime } from '@/shared/clock'
import { t } from './texts'

const props = defineProps<{ until?: string; now: number }>()

const seconds = computed<number>(() => (props.until ? Math.max(0, Math.ceil((fromSiteTime(props.until) - props.now) / 1000)) : 0))
const days = computed<number>(() => Math.floor(seconds.value / 86_400))
const clock = computed<string>(() => new Date(seconds.value * 1000).toISOString().slice(11, 19))
</script>

<template>
  <span v-if="seconds > 0" class="countdown" role="timer">
    <slot /> <b>{{ days > 0 ? t('days', { n: days }) : '' }} {{ clock }}</b>
  </span>
</template>

<style scoped>
.countdown { font-variant-numeric: tabular-nums; white-space: nowrap; }
</style>
