<!-- How many of a voucher to buy. -->
<script setup lang="ts">
import { ref } from 'vue'
import { type CountLimits, maxCountOf } from './cart'
import CountStepper from './CountStepper.vue'
import { t } from './texts'

defineProps<{ voucher: CountLimits }>()
const count = defineModel<number>({ required: true })

const isWrong = ref(false)
</script>

<template>
  <div>
    <div class="row">
      <span class="grow" aria-hidden="true">{{ t('count') }}</span>
      <CountStepper v-model:wrong="isWrong" :count="count" :max="maxCountOf(voucher)" @set="count = $event" />
    </div>
    <p v-if="isWrong" role="alert">{{ t('countRange', { max: maxCountOf(voucher) }) }}</p>
  </div>
</template>

<style scoped>
p { color: var(--danger); font-size: 12px; font-weight: 600; }
</style>
