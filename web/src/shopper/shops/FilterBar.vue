<script setup lang="ts">
import { type Filters, radii, sortOrders } from './filters'
import { t } from './texts'

const sortBy = defineModel<Filters['sortBy']>('sortBy', { required: true })
const radius = defineModel<number>('radius', { required: true })
const openNow = defineModel<boolean>('openNow', { required: true })
</script>

<template>
  <div class="filters row">
    <select v-model="sortBy" class="chip" :aria-label="t('sortBy')">
      <option v-for="order in sortOrders" :key="order" :value="order">{{ t(order) }}</option>
    </select>
    <select v-model="radius" class="chip" :aria-label="t('radius')">
      <option v-for="metres in radii" :key="metres" :value="metres">{{ t('within', { n: metres / 1000 }) }}</option>
    </select>
    <button type="button" class="chip" :aria-pressed="openNow" @click="openNow = !openNow">{{ t('openNow') }}</button>
  </div>
</template>

<style scoped>
.filters { flex-wrap: wrap; gap: 6px; }
.filters select {
  padding-right: 24px;
  background: #fff url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 5'%3E%3Cpath d='M0 0h8L4 5z' fill='%23746e69'/%3E%3C/svg%3E") no-repeat right 10px center / 8px;
  appearance: none;
  field-sizing: content;
}
</style>
