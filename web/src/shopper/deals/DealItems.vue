<!-- What a set meal holds. -->
<script setup lang="ts">
import type { Voucher } from '@/shared/api/types'
import { formatMoney } from '@/shared/format'
import { t } from './texts'

defineProps<{ items: NonNullable<Voucher['items']>; uses?: number }>()
</script>

<template>
  <section class="stack" :aria-label="t('items')">
    <h2>{{ t(uses ? 'itemsOfVisit' : 'items') }}</h2>
    <ul>
      <li v-for="({ name, count, price }, index) in items" :key="index" class="row">
        <span class="grow">{{ name }}</span>
        <span class="muted">× {{ count }}</span>
        <span class="worth">{{ price ? formatMoney(count * price) : '' }}</span>
      </li>
    </ul>
  </section>
</template>

<style scoped>
li { padding: 3px 0; }
.worth { min-width: 56px; text-align: right; white-space: nowrap; }
</style>
