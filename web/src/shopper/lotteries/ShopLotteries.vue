<!-- A shop's running lotteries and its last result. Most shops have none, and do without the section. -->
<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import type { Lottery } from '@/shared/api/types'
import LoadState from '@/shared/LoadState.vue'
import { useLoad } from '@/shared/useLoad'
import { useDrawResults } from './draws'
import LotteryCard from './LotteryCard.vue'
import { t } from './texts'

const props = defineProps<{ shopId: number }>()

const size = 50

function read(query: { drawn: boolean; size: number; current?: number }): Promise<Lottery[]> {
  return dataOf(api.GET('/lottery/of/shop', { params: { query: { id: props.shopId, ...query } } }))
}

async function runningFrom(current: number): Promise<Lottery[]> {
  const page = await read({ drawn: false, size, current })
  return page.length < size ? page : [...page, ...(await runningFrom(current + 1))]
}

const lotteries = useLoad(async () => {
  // In this order, so that one which is drawn in between is not missed.
  const running = await runningFrom(1)
  const last = await read({ drawn: true, size: 1 })
  return [...running.filter(({ id }) => id !== last[0]?.id), ...last]
})
useDrawResults(() => lotteries.data ?? [], lotteries.refresh)
</script>

<template>
  <section v-if="lotteries.data?.length || lotteries.error" class="panel stack" :aria-label="t('lotteries')">
    <h2>{{ t('lotteries') }}</h2>
    <LoadState compact :error="lotteries.error" @retry="lotteries.reload">
      <LotteryCard v-for="lottery in lotteries.data" :key="lottery.id" :lottery="lottery" at-shop />
    </LoadState>
  </section>
</template>
