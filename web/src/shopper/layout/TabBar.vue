<!-- The navigation of phones. -->
<script setup lang="ts">
import { RouterLink, useRoute } from 'vue-router'
import AppIcon from '../ui/AppIcon.vue'
import { t } from './texts'

const tabs = [
  { to: '/', name: 'home', icon: 'wap-home' },
  { to: '/shops', name: 'nearby', icon: 'location' },
  { to: '/deals', name: 'deals', icon: 'coupon' },
  { to: '/blogs/new', name: 'post', icon: 'plus' },
  { to: '/feed', name: 'feed', icon: 'friends' },
  { to: '/me', name: 'me', icon: 'user' },
] as const

const route = useRoute()
</script>

<template>
  <nav class="tab-bar" :aria-label="t('navigation')">
    <template v-for="tab in tabs" :key="tab.to">
      <RouterLink v-if="tab.name === 'post'" :to="tab.to" :aria-label="t(tab.name)">
        <AppIcon class="post" :name="tab.icon" />
      </RouterLink>
      <RouterLink v-else :to="tab.to">
        <AppIcon :name="route.path === tab.to ? tab.icon : `${tab.icon}-o`" />
        {{ t(tab.name) }}
      </RouterLink>
    </template>
  </nav>
</template>

<style scoped>
.tab-bar { position: fixed; z-index: 20; inset: auto 0 0; display: flex; padding: 0 env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left); border-top: 1px solid var(--line); background: #fff; }
a { display: grid; flex: 1; place-content: center; justify-items: center; gap: 1px; height: 55px; color: #56504b; font-size: 11px; }
a[aria-current] { color: var(--brand-text); font-weight: 600; }
.van-icon { font-size: 23px; }
.post { padding: 8px 14px; border-radius: 13px; background: var(--brand-gradient); color: #fff; font-size: 19px; font-weight: 700; }
@media (min-width: 900px) {
  .tab-bar { display: none; }
}
</style>
