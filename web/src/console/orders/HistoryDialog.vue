<script setup lang="ts">
import { ElDialog } from 'element-plus'
import { ref } from 'vue'
import { formatMoney } from '@/shared/format'
import OrderHistory from '@/shared/trade/OrderHistory.vue'
import type { OrderRow } from '../types'
import { t } from './texts'

defineProps<{ order: OrderRow }>()

const isOpen = ref(true)
</script>

<template>
  <ElDialog v-model="isOpen" :title="t('historyOf', { id: order.id })" class="console-dialog" width="min(440px, 100vw - 20px)" align-center append-to-body>
    <p>
      <b>{{ order.title }}</b>
      <span class="console-note">{{ order.shopName }} · {{ order.nickName }} · {{ formatMoney(order.payValue) }}</span>
    </p>
    <OrderHistory :order="order" />
  </ElDialog>
</template>

<style scoped>
p { margin: 0 0 16px; padding: 10px 12px; border-radius: 10px; background: var(--page); }
</style>
