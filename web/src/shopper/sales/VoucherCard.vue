<script setup lang="ts">
import { computed } from 'vue'
import type { Voucher } from '@/shared/api/types'
import AppButton from '../ui/AppButton.vue'
import AppIcon from '../ui/AppIcon.vue'
import { useLoginCheck } from '../ui/useAction'
import AddToCart from './AddToCart.vue'
import { isFlashSale, phaseOf, type SalePhase } from './phase'
import RestockAlert from './RestockAlert.vue'
import SaleCountdown from './SaleCountdown.vue'
import SaleReminder from './SaleReminder.vue'
import StockBar from './StockBar.vue'
import { t } from './texts'
import VoucherPrice from './VoucherPrice.vue'
import VoucherTerms from './VoucherTerms.vue'

const props = defineProps<{ voucher: Voucher; now: number; ownOrderId?: string }>()
const emit = defineEmits<{ buy: [] }>()

const plainLabels: Partial<Record<SalePhase, 'buy' | 'notYet'>> = { open: 'buy', coming: 'notYet' }

const isFlash = computed<boolean>(() => isFlashSale(props.voucher))
const phase = computed<SalePhase>(() => phaseOf(props.voucher, props.now))
// A flash purchase has no confirmation, so logging in must not set one off.
const checkLogin = useLoginCheck(isFlash.value ? undefined : { name: `buy.${props.voucher.id}`, fulfil: () => emit('buy') })
</script>

<template>
  <article class="voucher" :aria-label="voucher.title">
    <div v-if="isFlash" class="ribbon row" :class="phase">
      <b class="grow"><AppIcon name="fire" /> {{ t('flashSale') }}</b>
      <SaleCountdown :sale="voucher" :now="now" />
    </div>
    <div class="offer">
      <h3>{{ voucher.title }}</h3>
      <p v-if="voucher.subTitle" class="muted">{{ voucher.subTitle }}</p>
      <VoucherTerms :terms="voucher" />
      <div class="row">
        <VoucherPrice class="grow" :voucher="voucher" show-discount />
        <AddToCart v-if="!isFlash && phase === 'open'" :voucher="voucher" />
        <AppButton v-if="isFlash && ownOrderId" :to="`/orders/${ownOrderId}`" size="small" look="soft" icon="success">{{ t('owned') }}</AppButton>
        <AppButton v-else size="small" :look="phase === 'open' ? 'strong' : 'quiet'" :disabled="phase !== 'open'" @click="checkLogin() && emit('buy')">
          {{ t(isFlash ? phase : (plainLabels[phase] ?? phase)) }}
        </AppButton>
      </div>
      <StockBar v-if="phase !== 'ended' && voucher.stock !== undefined" :left="voucher.stock" :total="voucher.total ?? voucher.stock" />
      <SaleReminder v-if="phase === 'coming'" :voucher-id="voucher.id" />
      <RestockAlert v-if="phase === 'soldOut' && !ownOrderId" :voucher-id="voucher.id" />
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
