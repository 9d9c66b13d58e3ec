<script setup lang="ts">
import { computed } from 'vue'
import type { Shop } from '@/shared/api/types'
import { formatCount } from '@/shared/format'
import { t } from './texts'

const props = defineProps<{ shop: Shop }>()

const score = computed<string>(() => (props.shop.score / 10).toFixed(1))
</script>

<template>
  <p class="rating">
    <template v-if="shop.score > 0">
      <span class="stars" role="img" :aria-label="t('stars', { score })" :style="{ '--filled': `${shop.score * 2}%` }">★★★★★</span>
      <b aria-hidden="true">{{ score }}</b>
    </template>
    <span v-else class="muted">{{ t('unrated') }}</span>
    <span v-if="shop.comments > 0" class="muted">{{ t('reviews', { n: shop.comments, count: formatCount(shop.comments) }) }}</span>
  </p>
</template>

<style scoped>
.rating { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 6px; }
.stars { background: linear-gradient(90deg, var(--brand) var(--filled), #e2dcd6 0); -webkit-background-clip: text; background-clip: text; color: transparent; }
b { color: var(--brand-text); }
</style>
