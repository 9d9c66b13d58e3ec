<!-- Counts down through the last day, and before that just names the time. -->
<script setup lang="ts">
import type { Order } from '@/shared/api/types'
import { fromSiteTime, useServerNow } from '@/shared/clock'
import { formatDateTime } from '@/shared/format'
import TimeLeft from '../ui/TimeLeft.vue'
import { t } from './texts'

defineProps<{ order: Order }>()

const dayMs = 86_400_000
const now = useServerNow(500)
</script>

<template>
  <span v-if="order.dueTime && fromSiteTime(order.dueTime) - now > dayMs">
    {{ t(order.status === 'unpaid' ? 'payBy' : 'useBy', { time: formatDateTime(order.dueTime) }) }}
  </span>
  <TimeLeft v-else :until="order.dueTime" :now="now">{{ t(order.status === 'unpaid' ? 'payWithin' : 'useWithin') }}</TimeLeft>
</template>
