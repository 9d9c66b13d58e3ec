<!-- A deal in a list of several shops' deals. -->
<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { ListedDeal } from '@/shared/api/types'
import AppPicture from '@/shared/AppPicture.vue'
import { useServerNow } from '@/shared/clock'
import { formatCount, formatDistance } from '@/shared/format'
import { isFlashSale, phaseOf, type SalePhase } from '../sales/phase'
import { picturesOf } from '../sales/pictures'
import { t as saleText } from '../sales/texts'
import VoucherPrice from '../sales/VoucherPrice.vue'
import { termsInWords } from './terms'
import { t } from './texts'

const props = defineProps<{ deal: ListedDeal }>()

const now = useServerNow(1000)
const phase = computed<SalePhase>(() => phaseOf(props.deal, now.value))
const terms = computed<string>(() => termsInWords(props.deal).flatMap(({ tag }) => tag ?? []).join(' · '))
</script>

<template>
  <RouterLink :to="`/deals/${deal.id}`" class="deal-card panel" :class="phase">
    <AppPicture :src="picturesOf(deal)[0]" thumbnail />
    <div class="details grow">
      <h3 class="two-lines"><span v-if="isFlashSale(deal)" class="tag">{{ t('flashTag') }}</span>{{ deal.title }}</h3>
      <p class="row muted">
        <span class="grow one-line">{{ deal.shopName }}</span>
        <span v-if="deal.distance !== undefined">{{ formatDistance(deal.distance) }}</span>
      </p>
      <p v-if="terms" class="muted one-line">{{ terms }}</p>
      <div class="row">
        <VoucherPrice class="grow" :voucher="deal" :show-discount="phase === 'open'" />
        <span v-if="phase !== 'open'" class="tag" :class="phase === 'coming' ? 'good' : 'quiet'">{{ saleText(phase === 'coming' ? 'notYet' : phase) }}</span>
        <span v-else-if="deal.sold > 0" class="muted">{{ t('sold', { count: formatCount(deal.sold) }) }}</span>
      </div>
    </div>
  </RouterLink>
</template>

<style scoped>
.deal-card { display: flex; gap: 12px; padding: 12px; color: inherit; }
.deal-card:hover h3 { color: var(--brand-text); }
.picture { width: 92px; height: 92px; border-radius: 10px; }
.deal-card:not(.open):not(.coming) .picture { opacity: 0.5; }
.details { display: grid; grid-template-columns: minmax(0, 1fr); align-content: space-between; }
h3 { font-size: 15px; line-height: 1.35; }
h3 .tag { margin-right: 6px; font-weight: 400; vertical-align: 1px; }
</style>
