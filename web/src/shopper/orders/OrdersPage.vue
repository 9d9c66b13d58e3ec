<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import PageFrame from '../layout/PageFrame.vue'
import AppButton from '../ui/AppButton.vue'
import EndlessList from '../ui/EndlessList.vue'
import { usePages } from '../ui/usePages'
import OrderCard from './OrderCard.vue'
import { t } from './texts'

const orders = usePages((query) => dataOf(api.GET('/voucher-order/of/me', { params: { query } })))
</script>

<template>
  <PageFrame :title="t('orders')">
    <EndlessList :pages="orders" :empty-text="t('noOrders')">
      <OrderCard v-for="order in orders.items" :key="order.id" :listed="order" />
      <template #empty><AppButton to="/sales">{{ t('browseSales') }}</AppButton></template>
    </EndlessList>
  </PageFrame>
</template>
