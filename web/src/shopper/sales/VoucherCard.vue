<script setup lang="ts">
import { computed } from 'vue'
import type { Voucher } from '@/shared/api/types'
import AppButton from '../ui/AppButton.vue'
import AppIcon from '../ui/AppIcon.vue'
import { isFlashSale, phaseOf, type SalePhase } from './phase'
import SaleCountdown from './SaleCountdown.vue'
import StockBar from './StockBar.vue'
import { t } from './texts'
import VoucherPrice from './VoucherPrice.vue'

const props = defineProps<{ voucher: Voucher; now: number; isOwned: boolean }>()
defineEmits<{ buy: [] }>()

const phase = computed<SalePhase | undefined>(() =>
  isFlashSale(props.voucher) ? phaseOf(props.voucher, props.now) : undefined,
)
</script>

<template>
  <article class="voucher" :aria-label="voucher.title">
    <div v-if="phase" class="ribbon row" :class="phase">
      <b class="grow"><AppIcon name="fire" /> {{ t('flashSale') }}</b>
      <SaleCountdown :sale="voucher" :now="now" />
    </div>
    <div class="offer">
      <h3>{{ voucher.title }}</h3>
      <p v-if="voucher.subTitle" class="muted">{{ voucher.subTitle }}</p>
      <div class="row">
        <VoucherPrice class="grow" :voucher="voucher" show-discount />
        <span v-if="!phase" class="muted">{{ t('askAtShop') }}</span>
        <AppButton v-else-if="isOwned" to="/orders" size="small" look="soft" icon="success">{{ t('owned') }}</AppButton>
        <AppButton v-else size="small" :look="phase === 'open' ? 'strong' : 'quiet'" :disabled="phase !== 'open'" @click="$emit('buy')">
          {{ t(phase) }}
        </AppButton>
      </div>
      <StockBar v-if="phase !== 'ended' && voucher.stock !== undefined" :left="voucher.stock" :total="voucher.total ?? voucher.stock" />
    </div>
    <details v-if="voucher.rules" class="muted">
      <summary>{{ t('rules') }}</summary>
      <p class="as-typed">{{ voucher.rules }}</p>
    </details>
  </article>
</template>

<style scoped>
.voucher { overflow: hidden; border: 1px solid #ffdfce; border-radius: 12px; background: #fffaf7; }
.ribbon { padding: 6px 12px; background: var(--muted); color: #fff; font-size: 13px; }
.open { background: var(--brand-gradient); }
.coming { background: var(--success); }
.offer { display: grid; gap: 3px; padding: 10px 12px; }
h3 { font-size: 15px; }
details { padding: 7px 12px; border-top: 1px dashed #ffdfce; }
summary { cursor: pointer; }
</style>
