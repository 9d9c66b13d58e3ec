<script setup lang="ts" generic="Order extends string">
import { computed, type WritableComputedRef } from 'vue'
import { anywhere, type FilterChoices, type Filters } from './filters'
import { t } from './texts'

const props = defineProps<{ filters: Filters<Order>; choices: FilterChoices<Order> }>()
const emit = defineEmits<{ filter: [filters: Filters<Order>] }>()

function modelOf<Name extends keyof Filters<Order>>(name: Name): WritableComputedRef<Filters<Order>[Name]> {
  return computed({ get: () => props.filters[name], set: (value) => emit('filter', { ...props.filters, [name]: value }) })
}

const sortBy = modelOf('sortBy')
const radius = modelOf('radius')
const openNow = modelOf('openNow')
</script>

<template>
  <div class="filters row">
    <select v-model="sortBy" class="chip" :aria-label="t('sortBy')">
      <option v-for="order in choices.orders" :key="order" :value="order">{{ choices.orderName(order) }}</option>
    </select>
    <select v-model="radius" class="chip" :aria-label="t('radius')">
      <option v-for="metres in choices.radii" :key="metres" :value="metres">{{ metres === anywhere ? t('anywhere') : t('within', { n: metres / 1000 }) }}</option>
    </select>
    <button type="button" class="chip" :aria-pressed="openNow" @click="openNow = !openNow">{{ choices.openNowName() }}</button>
  </div>
</template>

<style scoped>
.filters { flex-wrap: wrap; gap: 6px; }
</style>
