<script setup lang="ts">
import { computed } from 'vue'
import { useChoose } from '../ui/useChoose'
import { type ReviewFilters, starCounts } from './filters'
import { t } from './texts'

const props = defineProps<{ filters: ReviewFilters }>()

const choose = useChoose()
const stars = computed<number>({ get: () => props.filters.stars ?? 0, set: (count) => choose({ stars: count || undefined }) })
</script>

<template>
  <div class="filters row" role="group" :aria-label="t('filters')">
    <select v-model="stars" class="chip" :aria-label="t('starCount')">
      <option :value="0">{{ t('anyStars') }}</option>
      <option v-for="n in starCounts" :key="n" :value="n">{{ t('stars', { n }) }}</option>
    </select>
    <button type="button" class="chip" :aria-pressed="!!filters.withPictures" @click="choose({ pictures: filters.withPictures ? undefined : 'yes' })">{{ t('withPictures') }}</button>
    <button type="button" class="chip" :aria-pressed="!!filters.visited" @click="choose({ visited: filters.visited ? undefined : 'yes' })">{{ t('visited') }}</button>
  </div>
</template>

<style scoped>
.filters { flex-wrap: wrap; gap: 6px; }
</style>
