<script setup lang="ts">
import { ref } from 'vue'
import { RouterLink } from 'vue-router'
import type { CartLine } from '@/shared/api/types'
import AppPicture from '@/shared/AppPicture.vue'
import { splitPictures } from '@/shared/pictures'
import VoucherPrice from '../sales/VoucherPrice.vue'
import AppIcon from '../ui/AppIcon.vue'
import { type LineEdit, maxCountOf } from './cart'
import CountStepper from './CountStepper.vue'
import { t } from './texts'

defineProps<{ line: CartLine }>()
defineEmits<{ edit: [change: LineEdit]; remove: [] }>()

const knownProblems = ['sale_ended', 'sale_not_started', 'sale_paused', 'sold_out', 'shop_closed'] as const
const isCountWrong = ref(false)
</script>

<template>
  <article class="panel row" :aria-label="line.title">
    <input
      type="checkbox"
      class="check"
      :checked="line.selected && !line.problem"
      :disabled="Boolean(line.problem)"
      :aria-label="t('select', { title: line.title })"
      @change="$emit('edit', { selected: !line.selected })"
    />
    <AppPicture :src="splitPictures(line.shopImages)[0]" :class="{ faded: line.problem }" thumbnail />
    <div class="grow">
      <div class="row">
        <h2 class="grow two-lines"><RouterLink :to="`/deals/${line.voucherId}`">{{ line.title }}</RouterLink></h2>
        <button type="button" class="icon-button" :aria-label="t('remove')" @click="$emit('remove')"><AppIcon name="delete-o" /></button>
      </div>
      <RouterLink :to="`/shops/${line.shopId}`" class="muted">{{ line.shopName }} <AppIcon name="arrow" /></RouterLink>
      <p v-if="line.problem" class="problem">{{ t(knownProblems.find((code) => code === line.problem) ?? 'unavailable') }}</p>
      <p v-else-if="line.stock !== undefined && line.stock < line.count" class="problem">{{ t('onlyLeft', { n: line.stock }) }}</p>
      <p v-else-if="line.limitPerUser" class="muted">{{ t('limit', { n: line.limitPerUser }) }}</p>
      <div class="row">
        <VoucherPrice class="grow" :voucher="line" />
        <CountStepper v-model:wrong="isCountWrong" :count="line.count" :max="maxCountOf(line)" @set="$emit('edit', { count: $event })" />
      </div>
      <p v-if="isCountWrong" class="problem" role="alert">{{ t('countRange', { max: maxCountOf(line) }) }}</p>
    </div>
  </article>
</template>

<style scoped>
article.row { gap: 10px; padding: 12px; }
.picture { width: 76px; height: 76px; border-radius: 10px; }
.faded { filter: grayscale(1); opacity: 0.6; }
h2 { font-size: 15px; }
h2 a { color: inherit; }
button.icon-button { margin: -6px -4px; color: var(--muted); font-size: 17px; }
.problem { color: var(--danger); font-size: 12px; font-weight: 600; }
@media (max-width: 379px) {
  .picture { display: none; }
}
</style>
