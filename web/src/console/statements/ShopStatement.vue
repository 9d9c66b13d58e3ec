<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import { lastDays, type Period } from '@/shared/days'
import LoadState from '@/shared/LoadState.vue'
import { onReturn } from '@/shared/onReturn'
import { useLoad } from '@/shared/useLoad'
import { maxDays } from '../parts/period'
import { useChoiceFilter } from '../parts/useTable'
import type { Settlement, Statement } from '../types'
import FigureEntries from './FigureEntries.vue'
import { figures } from './figures'
import SettleBar from './SettleBar.vue'
import SettlementTable from './SettlementTable.vue'
import StatementFigures from './StatementFigures.vue'
import { t } from './texts'

const { shopId, period } = defineProps<{ shopId: number; period: Period }>()

function read(query: Period): Promise<Statement> {
  return dataOf(api.GET('/admin/shops/{id}/statement', { params: { path: { id: shopId }, query } }))
}

const statement = useLoad(() => read(period), () => period)
const pastYear = useLoad(() => read(lastDays(maxDays)))
const settlements = computed<Settlement[]>(() => [pastYear, statement].flatMap(({ data }) => data?.settlements ?? []))
onReturn(statement.refresh)
onReturn(pastYear.refresh)

const figure = useChoiceFilter('figure', figures)
const entries = useTemplateRef<InstanceType<typeof FigureEntries>>('entries')

function reloadAll(): void {
  for (const part of [statement, pastYear, entries.value]) void part?.reload()
}
</script>

<template>
  <template v-if="statement.data && !statement.error">
    <StatementFigures v-model="figure" :statement="statement.data" />
    <FigureEntries v-if="figure" :key="figure" ref="entries" :shop-id="shopId" :period="period" :figure="figure" @close="figure = undefined" />
    <SettleBar :shop-id="shopId" :period="period" :statement="statement.data" @changed="reloadAll" />
  </template>
  <div v-else class="console-card"><LoadState loading :error="statement.error" @retry="statement.reload" /></div>
  <div class="console-card">
    <div class="console-bar">
      <h2>{{ t('settlements') }}</h2>
      <span class="console-note">{{ t('settlementsHint') }}</span>
    </div>
    <LoadState :loading="!pastYear.data" :error="pastYear.error" :empty="settlements.length === 0" :empty-text="t('noSettlements')" @retry="pastYear.reload">
      <SettlementTable :shop-id="shopId" :settlements="settlements" />
    </LoadState>
  </div>
</template>
