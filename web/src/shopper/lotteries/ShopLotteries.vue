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

/** They come newest first, and one that runs for long can be behind any number of others. */
async function readFrom(current: number): Promise<Lottery[]> {
  const page = await dataOf(api.GET('/lottery/of/shop', { params: { query: { id: props.shopId, current, size } } }))
  return page.length < size ? page : [...page, ...(await readFrom(current + 1))]
}

const lotteries = useLoad(async () => {
  const all = await readFrom(1)
  return [...all.filter(({ status }) => status !== 'drawn'), ...all.filter(({ status }) => status === 'drawn').slice(0, 1)]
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
