<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue'
import { ElButton, ElTag } from 'element-plus'
import { computed, ref, shallowRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { api, dataOf, send } from '@/shared/api/client'
import type { Lottery } from '@/shared/api/types'
import { useServerNow } from '@/shared/clock'
import { formatDateTime, formatMoney } from '@/shared/format'
import { lotteryPhase, type LotteryPhase, lotteryPhaseName } from '@/shared/lottery'
import { attemptRemoval, confirmed } from '../parts/actions'
import UncountedTable from '../parts/UncountedTable.vue'
import { useUncountedPages } from '../parts/useUncountedPages'
import { words } from '../texts'
import type { Column, Tone } from '../types'
import LotteryDialog from './LotteryDialog.vue'
import { t } from './texts'
import WinnersDialog from './WinnersDialog.vue'

const { shopId } = defineProps<{ shopId: number }>()

const tones: Record<LotteryPhase, Tone> = { open: 'success', drawing: 'warning', drawn: 'info' }

const now = useServerNow(2000)
const lotteries = useUncountedPages((paging) => dataOf(api.GET('/lottery/of/shop', { params: { query: { id: shopId, ...paging } } })))
const isCreating = ref(false)
const showingWinners = shallowRef<Lottery>()

const columns = computed<Column[]>(() => [
  { key: 'prize', label: t('prize') },
  { key: 'prizes', label: t('prizes') },
  { key: 'entries', label: t('entries') },
  { key: 'drawTime', label: t('drawTime') },
  { key: 'status', label: words('status') },
  { key: 'actions', label: words('actions') },
])

watch(now, () => {
  const { data, loading, reload } = lotteries.load
  if (!loading && data?.some((lottery) => lotteryPhase(lottery, now.value) === 'drawing')) void reload()
})

async function cancel({ id, title }: Lottery): Promise<void> {
  if (!(await confirmed(t('cancel'), t('confirmCancel', { title })))) return
  await attemptRemoval(() => send(api.DELETE('/lottery/{id}', { params: { path: { id } } })))
  await lotteries.load.reload()
}
</script>

<template>
  <div class="console-card">
    <div class="console-bar">
      <h2>{{ t('newestFirst') }}</h2>
      <ElButton type="primary" :icon="Plus" @click="isCreating = true">{{ t('create') }}</ElButton>
    </div>
    <UncountedTable :pages="lotteries" :columns="columns" :empty-text="t('none')">
      <template #prize="{ row }">
        <b>{{ row.title }}</b>
        <span class="console-note">#{{ row.id }} · {{ t('worth', { amount: formatMoney(row.actualValue) }) }}</span>
      </template>
      <template #prizes="{ row }">{{ row.prizes }}</template>
      <template #entries="{ row }">{{ row.entries }}</template>
      <template #drawTime="{ row }">{{ formatDateTime(row.drawTime) }}</template>
      <template #status="{ row }">
        <ElTag :type="tones[lotteryPhase(row, now)]" round disable-transitions>{{ lotteryPhaseName(lotteryPhase(row, now)) }}</ElTag>
      </template>
      <template #actions="{ row }">
        <ElButton link type="primary" :tag="RouterLink" :to="`/lotteries/${row.id}`">{{ t('view') }}</ElButton>
        <ElButton v-if="row.status === 'drawn'" link type="primary" @click="showingWinners = row">{{ t('winners') }}</ElButton>
        <ElButton v-else-if="row.entries === 0 && lotteryPhase(row, now) === 'open'" link @click="cancel(row)">{{ t('cancel') }}</ElButton>
      </template>
    </UncountedTable>
    <LotteryDialog v-if="isCreating" :shop-id="shopId" @closing="lotteries.restart" @closed="isCreating = false" />
    <WinnersDialog v-if="showingWinners" :lottery="showingWinners" @closed="showingWinners = undefined" />
  </div>
</template>
