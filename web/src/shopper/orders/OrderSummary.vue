<!-- The shop, the voucher and the price of an order. The slot goes beside the shop's name. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { Order } from '@/shared/api/types'
import { formatDateTime, formatMoney } from '@/shared/format'
import AppIcon from '../ui/AppIcon.vue'
import { t } from './texts'

defineProps<{ order: Order }>()
</script>

<template>
  <div v-if="order.shopId" class="row">
    <RouterLink :to="`/shops/${order.shopId}`" class="shop grow one-line">
      <AppIcon name="shop-o" /> {{ order.shopName }} <AppIcon name="arrow" class="muted" />
    </RouterLink>
    <slot />
  </div>
  <div class="row">
    <AppIcon name="coupon" class="coupon" />
    <div class="grow">
      <h2>
        <component :is="order.voucherId ? RouterLink : 'span'" :to="`/deals/${order.voucherId}`" class="title">{{ order.title ?? t('voucher') }}</component>
      </h2>
      <p v-if="order.uses && order.uses > 1 && order.code" class="link">{{ t('visitsLeft', { n: order.usesLeft, all: order.uses }) }}</p>
      <p class="muted">{{ t('orderId') }} {{ order.id }}</p>
      <p v-if="order.createTime" class="muted">{{ t('orderTime') }} {{ formatDateTime(order.createTime) }}</p>
    </div>
    <b v-if="order.payValue !== undefined" class="price">{{ formatMoney(order.payValue) }}</b>
  </div>
</template>

<style scoped>
.shop, .title { color: inherit; font-weight: 600; }
.coupon { margin-right: 4px; padding: 14px; border-radius: 12px; background: var(--brand-gradient); color: #fff; font-size: 30px; }
h2 { font-size: 15px; }
.price { font-size: 18px; }
@media (max-width: 379px) {
  .coupon { display: none; }
}
</style>
