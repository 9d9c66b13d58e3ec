<script setup lang="ts">
import { api, dataOf } from '../api/client'
import type { Order } from '../api/types'
import { formatDateTime } from '../format'
import LoadState from '../LoadState.vue'
import { useLoad } from '../useLoad'
import { named } from './steps'
import { eventName } from './texts'

const { order } = defineProps<{ order: Pick<Order, 'id' | 'status' | 'createTime'> & Partial<Pick<Order, 'usesLeft' | 'dueTime'>> }>()

const steps = useLoad(
  async () => {
    const changes = await dataOf(api.GET('/voucher-order/{id}/history', { params: { path: { id: order.id } } }))
    return [{ name: eventName('place'), time: order.createTime, shopName: undefined }, ...named(changes)]
  },
  // A card's visit, or an extension, adds a step and leaves the status as it is.
  () => `${order.status} ${order.usesLeft} ${order.dueTime}`,
)
</script>

<template>
  <LoadState compact :loading="!steps.data" :error="steps.error" @retry="steps.reload">
    <ol>
      <li v-for="({ name, time, shopName }, index) in steps.data" :key="index">
        <span>{{ name }} <small v-if="shopName">{{ shopName }}</small></span>
        <time v-if="time">{{ formatDateTime(time) }}</time>
      </li>
    </ol>
  </LoadState>
</template>

<style scoped>
ol { margin: 0; padding: 0; list-style: none; }
li { position: relative; display: flex; align-items: baseline; justify-content: space-between; gap: 12px; padding: 0 0 14px 20px; }
li::before { content: ''; position: absolute; top: 6px; left: 0; width: 9px; height: 9px; border-radius: 50%; background: #d9cec2; }
li:not(:last-child)::after { content: ''; position: absolute; top: 18px; bottom: -3px; left: 4px; border-left: 1px solid #e2dcd6; }
li:last-child { padding-bottom: 0; font-weight: 600; }
li:last-child::before { background: var(--brand); }
small { display: block; color: var(--muted); font-size: 12px; font-weight: 400; }
time { flex: none; color: var(--muted); font-size: 12px; font-weight: 400; }
</style>
