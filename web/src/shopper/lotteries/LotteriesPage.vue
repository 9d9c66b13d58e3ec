<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import PageFrame from '../layout/PageFrame.vue'
import AppButton from '../ui/AppButton.vue'
import EndlessList from '../ui/EndlessList.vue'
import { usePages } from '../ui/usePages'
import { useDrawResults } from './draws'
import LotteryCard from './LotteryCard.vue'
import { t } from './texts'

const props = defineProps<{ mine?: boolean }>()

const lotteries = usePages((query) => dataOf(api.GET(props.mine ? '/lottery/of/me' : '/lottery/list', { params: { query } })))
useDrawResults(() => lotteries.items, lotteries.refresh)
</script>

<template>
  <PageFrame :title="t(mine ? 'mine' : 'lotteries')">
    <template v-if="!mine" #actions><AppButton to="/me/lotteries" size="small" look="soft">{{ t('mine') }}</AppButton></template>
    <EndlessList :pages="lotteries" :empty-text="t(mine ? 'noneEntered' : 'none')">
      <LotteryCard v-for="lottery in lotteries.items" :key="lottery.id" :lottery="lottery" />
      <template #empty><AppButton v-if="mine" to="/lotteries">{{ t('browse') }}</AppButton></template>
    </EndlessList>
  </PageFrame>
</template>
