<!-- A shop's running lotteries and its last result. Most shops have none, and do without the section. -->
<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import LoadState from '@/shared/LoadState.vue'
import { useLoad } from '@/shared/useLoad'
import { pageSize } from '../ui/usePages'
import LotteryCard from './LotteryCard.vue'
import { t } from './texts'

const props = defineProps<{ shopId: number }>()

const lotteries = useLoad(async () => {
  const newest = await dataOf(api.GET('/lottery/of/shop', { params: { query: { id: props.shopId, size: pageSize } } }))
  return [...newest.filter(({ status }) => status !== 'drawn'), ...newest.filter(({ status }) => status === 'drawn').slice(0, 1)]
})
</script>

<template>
  <section v-if="lotteries.data?.length || lotteries.error" class="panel stack" :aria-label="t('lotteries')">
    <h2>{{ t('lotteries') }}</h2>
    <LoadState compact :error="lotteries.error" @retry="lotteries.reload">
      <LotteryCard v-for="lottery in lotteries.data" :key="lottery.id" :lottery="lottery" at-shop />
    </LoadState>
  </section>
</template>
