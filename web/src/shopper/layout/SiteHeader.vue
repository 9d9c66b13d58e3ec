<!-- The navigation of wide screens. -->
<script setup lang="ts">
import { RouterLink, useRoute } from 'vue-router'
import AppAvatar from '@/shared/AppAvatar.vue'
import { me } from '@/shared/session'
import AppButton from '../ui/AppButton.vue'
import { useLoginCheck } from '../ui/useAction'
import CountedLink from './CountedLink.vue'
import LanguageButton from './LanguageButton.vue'
import SearchLink from './SearchLink.vue'
import SiteBrand from './SiteBrand.vue'
import { t } from './texts'

const sections = [
  { to: '/', name: 'home' },
  { to: '/shops', name: 'nearby' },
  { to: '/deals', name: 'deals' },
  { to: '/sales', name: 'sales' },
  { to: '/feed', name: 'feed' },
] as const

const route = useRoute()
const checkLogin = useLoginCheck()
</script>

<template>
  <header class="site-header">
    <SiteBrand />
    <nav :aria-label="t('navigation')">
      <RouterLink v-for="section in sections" :key="section.to" :to="section.to">{{ t(section.name) }}</RouterLink>
    </nav>
    <div class="grow"><SearchLink v-if="route.path !== '/search'" /></div>
    <CountedLink to="cart" />
    <CountedLink to="inbox" />
    <LanguageButton />
    <AppButton to="/blogs/new" size="small" icon="edit">{{ t('post') }}</AppButton>
    <RouterLink v-if="me" to="/me" :aria-label="t('me')"><AppAvatar :src="me.icon" :size="36" /></RouterLink>
    <AppButton v-else size="small" look="soft" :disabled="route.path === '/login'" @click="checkLogin">{{ t('logIn') }}</AppButton>
  </header>
</template>

<style scoped>
.site-header { position: sticky; z-index: 20; top: env(safe-area-inset-top); display: none; align-items: center; gap: 14px; height: var(--bar-height); padding: 0 max(16px, 50% - 574px); border-bottom: 1px solid var(--line); background: #fff; }
nav { display: flex; gap: 2px; margin: 0 14px; }
nav a { padding: 7px 15px; border-radius: 18px; color: inherit; font-size: 15px; white-space: nowrap; }
nav a:hover { background: var(--page); }
nav a[aria-current] { background: var(--brand-tint); color: var(--brand-text); font-weight: 600; }
@media (min-width: 900px) {
  .site-header { display: flex; }
}
@media (max-width: 1099px) {
  .site-header { gap: 8px; }
  nav { margin: 0; }
  nav a { padding: 7px 9px; }
  /* The search box needs the room, and the home screen leads there too. */
  nav a[href$='/sales'] { display: none; }
}
</style>
