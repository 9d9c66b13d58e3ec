<script setup lang="ts">
import { shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import type { Order } from '@/shared/api/types'
import { formatDateTime, formatMoney } from '@/shared/format'
import AppIcon from '../ui/AppIcon.vue'
import { usePolling } from '../ui/usePolling'
import { isLive, readOrder } from './orders'
import { statusName, t } from './texts'

const props = defineProps<{ listed: Order }>()

const order = shallowRef<Order>(props.listed)

usePolling(async () => {
  if (order.value.status !== 'queued') return
  order.value = { ...order.value, ...(await readOrder(order.value.id).catch(() => undefined)) }
}, 2000)
</script>

<template>
  <article class="panel stack" :aria-label="order.title">
    <div class="row">
      <RouterLink v-if="order.shopId" :to="`/shops/${order.shopId}`" class="shop grow one-line">
        <AppIcon name="shop-o" /> {{ order.shopName }} <AppIcon name="arrow" class="muted" />
      </RouterLink>
      <span class="tag" :class="isLive(order) ? 'good' : 'quiet'">{{ statusName(order.status) }}</span>
    </div>
    <div class="row">
      <AppIcon name="coupon" class="coupon" />
      <div class="grow">
        <h2>{{ order.title ?? t('voucher') }}</h2>
        <p class="muted">{{ t('orderId') }} {{ order.id }}</p>
        <p v-if="order.createTime" class="muted">{{ t('orderTime') }} {{ formatDateTime(order.createTime) }}</p>
      </div>
      <b v-if="order.payValue !== undefined" class="price">{{ formatMoney(order.payValue) }}</b>
    </div>
    <p v-if="order.status === 'reserved'" class="hint link"><AppIcon name="info-o" /> {{ t('payAtShop') }}</p>
  </article>
</template>

<style scoped>
.shop { color: inherit; font-weight: 600; }
.coupon { margin-right: 4px; padding: 14px; border-radius: 12px; background: var(--brand-gradient); color: #fff; font-size: 30px; }
h2 { font-size: 15px; }
.price { font-size: 18px; }
.hint { padding-top: 10px; border-top: 1px dashed var(--line); font-size: 12px; }
</style>
