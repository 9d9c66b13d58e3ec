<!-- Radio buttons under the stars, so that the arrow keys and `required` work as anywhere. 0 is no choice. -->
<script setup lang="ts">
import { computed } from 'vue'
import AppIcon from '../ui/AppIcon.vue'
import { t } from './texts'

const stars = defineModel<number>({ required: true })

const verdicts = ['verdict0', 'verdict1', 'verdict2', 'verdict3', 'verdict4', 'verdict5'] as const
const verdict = computed<string>(() => t(verdicts[stars.value] ?? 'verdict0'))
</script>

<template>
  <div class="row" role="radiogroup" :aria-label="t('rating')">
    <label v-for="n in 5" :key="n" :class="{ lit: n <= stars }">
      <AppIcon name="star" />
      <input v-model="stars" type="radio" name="stars" required :value="n" :aria-label="t('stars', { n })" />
    </label>
    <b :class="stars ? 'link' : 'muted'">{{ verdict }}</b>
  </div>
</template>

<style scoped>
label { position: relative; display: grid; border-radius: 6px; color: #ddd6cf; font-size: 34px; }
label:has(:focus-visible) { outline: 2px solid var(--brand); }
.lit { color: var(--brand); }
input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
</style>
