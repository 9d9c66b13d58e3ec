<script setup lang="ts">
import { computed } from 'vue'
import QrCode from '../ui/QrCode.vue'
import { t } from './texts'

/** `sharedUses` is what the code gives, if that is more than its own order does. */
const props = defineProps<{ code: string; sharedUses?: number }>()

const inFours = computed<string>(() => props.code.replace(/(\d{4})(?=\d)/g, '$1 '))
</script>

<template>
  <section class="code panel" :aria-label="t('code')">
    <QrCode :text="code" :label="t('qr')" />
    <strong>{{ inFours }}</strong>
    <p v-if="sharedUses" class="receipt">{{ t('oneCode', { n: sharedUses }) }}</p>
    <p class="muted">{{ t('keepSecret') }}</p>
  </section>
</template>

<style scoped>
.code { display: grid; justify-items: center; gap: 2px; }
strong { font-size: 26px; font-variant-numeric: tabular-nums; letter-spacing: 1px; user-select: all; }
</style>
