<!-- The ledger's entries that a figure adds up, each with its order. -->
<script setup lang="ts">
import { ElButton, ElTag } from 'element-plus'
import { computed, onMounted, useTemplateRef } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import type { Period } from '@/shared/days'
import { formatDateTime } from '@/shared/format'
import { common } from '@/shared/texts'
import { formatSum } from '../parts/money'
import OrderLink from '../parts/OrderLink.vue'
import PagedTable from '../parts/PagedTable.vue'
import { useTable } from '../parts/useTable'
import type { Column } from '../types'
import { type Figure, figureName, partIn } from './figures'
import { entryKind, ledgerAccount } from './ledgerTexts'
import { t } from './texts'

const { shopId, period, figure } = defineProps<{ shopId: number; period: Period; figure: Figure }>()
defineEmits<{ close: [] }>()

const table = useTable((paging) => dataOf(api.GET('/admin/shops/{id}/ledger', { params: { path: { id: shopId }, query: { ...paging, ...period, figure } } })))
defineExpose({ reload: table.load.reload })

const title = computed<string>(() => t('entriesOf', { figure: figureName(figure) }))
const columns = computed<Column[]>(() => [
  { key: 'kind', label: t('entry') },
  { key: 'order', label: t('order') },
  { key: 'time', label: t('time') },
  { key: 'amount', label: t('amount') },
])

// On a phone, the figures alone fill the screen.
const header = useTemplateRef<HTMLElement>('header')
onMounted(() => header.value?.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <section :aria-label="title">
    <header ref="header">
      <h2>{{ title }}</h2>
      <ElButton link type="primary" @click="$emit('close')">{{ common('close') }}</ElButton>
    </header>
    <PagedTable :table="table" :columns="columns" :empty-text="t('noEntries')" :no-match-text="t('noEntries')">
      <template #kind="{ row }">
        <b>{{ entryKind(row.kind) }}</b> <ElTag v-if="row.amount < 0" type="warning" size="small" round disable-transitions>{{ t('correction') }}</ElTag>
        <span class="console-note">{{ ledgerAccount(row.from) }} → {{ ledgerAccount(row.to) }}</span>
      </template>
      <template #order="{ row }">
        {{ row.title }}
        <span v-if="row.orderId" class="console-note"><OrderLink :id="row.orderId" /></span>
      </template>
      <template #time="{ row }">{{ formatDateTime(row.time) }}</template>
      <template #amount="{ row }">{{ formatSum(partIn(figure, row)) }}</template>
    </PagedTable>
  </section>
</template>

<style scoped>
header { display: flex; align-items: center; justify-content: space-between; padding: 0 4px 8px; scroll-margin-bottom: 200px; }
h2 { margin: 0; font-size: 15px; font-weight: 600; }
</style>
