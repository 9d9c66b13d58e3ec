<script setup lang="ts">
import type { Order } from '@/shared/api/types'
import { useServerNow } from '@/shared/clock'
import TimeLeft from '../ui/TimeLeft.vue'
import { t } from './texts'

defineProps<{ order: Order }>()

const now = useServerNow(500)
</script>

<template>
  <TimeLeft :until="order.dueTime" :now="now">{{ t(order.status === 'unpaid' ? 'payWithin' : 'useWithin') }}</TimeLeft>
</template>
