<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { Lottery } from '@/shared/api/types'
import AppPicture from '@/shared/AppPicture.vue'
import { useServerNow } from '@/shared/clock'
import { formatMoney } from '@/shared/format'
import { lotteryPhase, type LotteryPhase, lotteryPhaseName } from '@/shared/lottery'
import { splitPictures } from '@/shared/pictures'
import AppIcon from '../ui/AppIcon.vue'
import TimeLeft from '../ui/TimeLeft.vue'
import { t } from './texts'

const props = defineProps<{ lottery: Lottery; atShop?: boolean }>()

const now = useServerNow(500)
const phase = computed<LotteryPhase>(() => lotteryPhase(props.lottery, now.value))

const standing = computed<string>(() => {
  if (props.lottery.orderId) return t('wonTag')
  if (!props.lottery.entered || phase.value === 'drawing') return lotteryPhaseName(phase.value)
  return t(phase.value === 'open' ? 'entered' : 'lostTag')
})
</script>

<template>
  <RouterLink :to="`/lotteries/${lottery.id}`" class="lottery panel row" :class="{ inset: atShop }">
    <AppIcon v-if="atShop" name="gift" class="gift" />
    <AppPicture v-else :src="splitPictures(lottery.shopImages)[0]" thumbnail />
    <div class="details grow">
      <div class="row">
        <h3 class="grow one-line">{{ lottery.title }}</h3>
        <span class="tag" :class="{ good: lottery.orderId || (lottery.entered && phase === 'open'), quiet: phase !== 'open' && !lottery.orderId }">{{ standing }}</span>
      </div>
      <p v-if="!atShop" class="muted one-line">{{ lottery.shopName }}</p>
      <p class="muted">
        {{ t('worth', { amount: formatMoney(lottery.actualValue) }) }} · {{ t('prizes', { n: lottery.prizes }) }} · {{ t('entries', { n: lottery.entries }) }}
      </p>
      <TimeLeft class="link" :until="lottery.drawTime" :now="now">{{ t('drawIn') }}</TimeLeft>
    </div>
  </RouterLink>
</template>

<style scoped>
a.lottery { gap: 12px; padding: 12px; color: inherit; }
a.inset { border: 1px solid #ffdfce; border-radius: 12px; background: #fffaf7; }
.picture { width: 88px; height: 88px; border-radius: 10px; }
.gift { padding: 10px; border-radius: 12px; background: var(--brand-gradient); color: #fff; font-size: 26px; }
.details { display: grid; grid-template-columns: minmax(0, 1fr); gap: 2px; }
h3 { font-size: 15px; }
.link { font-size: 13px; }
</style>
