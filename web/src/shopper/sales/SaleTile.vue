<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { Sale } from '@/shared/api/types'
import AppPicture from '@/shared/AppPicture.vue'
import { useServerNow } from '@/shared/clock'
import { phaseOf, type SalePhase } from './phase'
import { picturesOf } from './pictures'
import SaleCountdown from './SaleCountdown.vue'
import { t } from './texts'
import VoucherPrice from './VoucherPrice.vue'

const props = defineProps<{ sale: Sale }>()

const now = useServerNow()
const phase = computed<SalePhase>(() => phaseOf(props.sale, now.value))
</script>

<template>
  <RouterLink :to="`/deals/${sale.id}`" class="tile">
    <div class="cover">
      <AppPicture :src="picturesOf(sale)[0]" thumbnail />
      <p class="ribbon" :class="phase">
        <SaleCountdown v-if="phase === 'open' || phase === 'coming'" :sale="sale" :now="now" />
        <template v-else>{{ t(phase) }}</template>
      </p>
    </div>
    <h3 class="one-line">{{ sale.shopName }}</h3>
    <p class="muted one-line">{{ sale.title }}</p>
    <VoucherPrice :voucher="sale" />
  </RouterLink>
</template>

<style scoped>
.tile { display: block; color: inherit; }
.cover { overflow: hidden; margin-bottom: 6px; border-radius: 10px; }
.picture { aspect-ratio: 3 / 2; }
.ribbon { padding: 2px; background: var(--muted); color: #fff; font-size: 11px; text-align: center; }
.open { background: var(--brand-gradient); }
.coming { background: var(--success); }
h3 { font-size: 13px; }
@media (min-width: 900px) {
  .picture { aspect-ratio: 2; }
  .ribbon { font-size: 13px; }
  h3 { font-size: 15px; }
}
</style>
