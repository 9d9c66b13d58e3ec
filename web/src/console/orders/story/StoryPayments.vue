<script setup lang="ts">
import { computed } from 'vue'
import { formatDateTime, formatMoney } from '@/shared/format'
import { providerName } from '@/shared/trade/texts'
import DataTable from '../../parts/DataTable.vue'
import { words } from '../../texts'
import type { Column, StoryPayment } from '../../types'
import { t as orderText } from '../texts'
import { paymentState, refundState, t } from './texts'

defineProps<{ payments: StoryPayment[] }>()

const columns = computed<Column[]>(() => [
  { key: 'payment', label: t('payment') },
  { key: 'amount', label: orderText('amount') },
  { key: 'state', label: words('status') },
  { key: 'refund', label: t('refund') },
])
</script>

<template>
  <section :aria-label="t('payments')">
    <h3>{{ t('payments') }}</h3>
    <DataTable :columns="columns" :rows="payments">
      <template #payment="{ row }">
        {{ providerName(row.provider) }}
        <span v-if="row.tradeNo" class="console-note">{{ orderText('tradeNoIs', { number: row.tradeNo }) }}</span>
        <span class="console-note">{{ t('paymentNumber', { number: row.number }) }}</span>
      </template>
      <template #amount="{ row }">
        {{ formatMoney(row.part) }}
        <span v-if="row.amount !== row.part" class="console-note">{{ t('partOf', { amount: formatMoney(row.amount) }) }}</span>
      </template>
      <template #state="{ row }">
        {{ row.isSurplus ? t('surplus') : paymentState(row.state) }}
        <span class="console-note">{{ formatDateTime(row.payTime ?? row.createTime) }}</span>
      </template>
      <template #refund="{ row: { refund } }">
        {{ refund ? `${formatMoney(refund.amount)} · ${refundState(refund.state)}` : '–' }}
        <span v-if="refund?.cause" class="console-note">{{ refund.cause }}</span>
      </template>
    </DataTable>
  </section>
</template>
