<script setup lang="ts">
import { computed } from 'vue'
import { formatDateTime, formatMoney } from '@/shared/format'
import { named } from '@/shared/trade/steps'
import { eventName } from '@/shared/trade/texts'
import DataTable from '../../parts/DataTable.vue'
import { words } from '../../texts'
import type { Column, Story } from '../../types'
import { t as orderText } from '../texts'
import { t } from './texts'

type Step = Partial<Story['history'][number]> & { id: number; name: string; time: string }

const { order } = defineProps<{ order: Story }>()

const steps = computed<Step[]>(() => {
  const changes = named(order.history).map((change, index) => ({ ...change, id: index + 1 }))
  return [{ id: 0, name: eventName('place'), time: order.createTime, actorName: order.nickName }, ...changes]
})

const columns = computed<Column[]>(() => [
  { key: 'event', label: t('event') },
  { key: 'time', label: t('time') },
  { key: 'actor', label: t('actor') },
  { key: 'amount', label: orderText('amount') },
  { key: 'reason', label: words('reason') },
])
</script>

<template>
  <section :aria-label="t('history')">
    <h3>{{ t('history') }}</h3>
    <DataTable :columns="columns" :rows="steps">
      <template #event="{ row }">{{ row.name }} <span v-if="row.shopName" class="console-note">{{ row.shopName }}</span></template>
      <template #time="{ row }">{{ formatDateTime(row.time) }}</template>
      <template #actor="{ row }">{{ row.actorName || '–' }}</template>
      <template #amount="{ row }">{{ row.amount === undefined ? '–' : formatMoney(row.amount) }}</template>
      <template #reason="{ row }"><div class="reason">{{ row.reason ?? '–' }}</div></template>
    </DataTable>
  </section>
</template>

<style scoped>
.reason { max-width: 24em; white-space: pre-wrap; }
</style>
