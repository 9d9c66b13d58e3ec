<script setup lang="ts">
import { DataLine, Menu, Shop, Ticket, Tickets, User } from '@element-plus/icons-vue'
import { RouterLink, useRoute } from 'vue-router'
import { words } from './texts'

const sections = [
  { path: '/console/live', text: 'live', icon: DataLine },
  { path: '/console/vouchers', text: 'vouchers', icon: Ticket },
  { path: '/console/orders', text: 'orders', icon: Tickets },
  { path: '/console/shops', text: 'shops', icon: Shop },
  { path: '/console/shop-types', text: 'shopTypes', icon: Menu },
  { path: '/console/users', text: 'users', icon: User },
] as const

const route = useRoute()
</script>

<template>
  <nav :aria-label="words('sections')">
    <div>
      <RouterLink v-for="{ path, text, icon } in sections" :key="path" :to="path" :class="{ current: route.path.startsWith(path) }">
        <component :is="icon" aria-hidden="true" />{{ words(text) }}
      </RouterLink>
    </div>
  </nav>
</template>

<style scoped>
nav { background: #26201d; }
div { position: sticky; top: 0; display: grid; gap: 4px; padding: 12px; }
a { display: flex; align-items: center; gap: 10px; padding: 10px 12px; border-radius: 10px; color: #d5ccc4; text-decoration: none; white-space: nowrap; }
a:hover { background: #ffffff14; color: #fff; }
a.current { background: var(--brand-text); color: #fff; font-weight: 600; }
svg { flex: none; width: 18px; }

@media (max-width: 900px) {
  div { grid-template-columns: repeat(3, auto); gap: 2px; padding: 0 8px 8px; }
  a { gap: 6px; padding: 8px; font-size: 13px; }
  svg { width: 15px; }
}
</style>
