<script setup lang="ts">
import { computed } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import { lastDays, type Period } from '@/shared/days'
import LoadState from '@/shared/LoadState.vue'
import { useLoad } from '@/shared/useLoad'
import FigureCard from '../parts/FigureCard.vue'
import { formatSum } from '../parts/money'
import { maxDays } from '../parts/period'
import { formatTally } from '../parts/tally'
import { words } from '../texts'
import type { Settlement, Statement } from '../types'
import SettleBar from './SettleBar.vue'
import SettlementTable from './SettlementTable.vue'
import { t } from './texts'

const { shopId, period } = defineProps<{ shopId: number; period: Period }>()

function read(query: Period): Promise<Statement> {
  return dataOf(api.GET('/admin/shops/{id}/statement', { params: { path: { id: shopId }, query } }))
}

const statement = useLoad(() => read(period), () => period)
const pastYear = useLoad(() => read(lastDays(maxDays)))
const settlements = computed<Settlement[]>(() => [pastYear, statement].flatMap(({ data }) => data?.settlements ?? []))
</script>

<template>
  <template v-if="statement.data && !statement.error">
    <div class="console-figures">
      <FigureCard
        v-for="key in ['sold', 'redeemed', 'refunded', 'owed'] as const"
        :key="key"
        :label="key === 'sold' || key === 'redeemed' ? words(key) : t(key)"
        :figure="formatSum(statement.data[key].amount)"
        :note="formatTally(key, statement.data[key].count)"
        :colour="key === 'owed' ? 'var(--brand-text)' : undefined"
      />
    </div>
    <SettleBar :shop-id="shopId" :period="period" :statement="statement.data" @changed="statement.reload(), pastYear.reload()" />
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
