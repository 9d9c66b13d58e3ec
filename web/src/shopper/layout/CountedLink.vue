<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import CountBadge from '../ui/CountBadge.vue'
import { cartCount, unreadCount } from './counts'
import { t } from './texts'

const { to } = defineProps<{ to: 'cart' | 'inbox' }>()

const count = computed<number>(() => (to === 'cart' ? cartCount : unreadCount).value)
</script>

<template>
  <RouterLink :to="`/${to}`" class="icon-button" :aria-label="count > 0 ? t(`${to}Count`, { n: count }) : t(to)">
    <CountBadge :icon="to === 'cart' ? 'shopping-cart-o' : 'chat-o'" :count="count" />
  </RouterLink>
</template>

<style scoped>
a.icon-button { color: var(--text); font-size: 23px; }
</style>
