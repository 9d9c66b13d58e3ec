<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { usePageTitle } from '@/shared/usePageTitle'
import BannerStrip from '../banners/BannerStrip.vue'
import CountedLink from '../layout/CountedLink.vue'
import LanguageButton from '../layout/LanguageButton.vue'
import SearchLink from '../layout/SearchLink.vue'
import SiteBrand from '../layout/SiteBrand.vue'
import SiteFooter from '../layout/SiteFooter.vue'
import AppIcon from '../ui/AppIcon.vue'
import CategoryGrid from './CategoryGrid.vue'
import DiscoveryLinks from './DiscoveryLinks.vue'
import HomeBlogs from './HomeBlogs.vue'
import SaleStrip from './SaleStrip.vue'
import { t } from './texts'

usePageTitle(() => undefined)
</script>

<template>
  <main class="home stack">
    <h1 class="visually-hidden">{{ t('slogan') }}</h1>
    <div class="top stack">
      <div class="row">
        <SiteBrand class="grow" />
        <RouterLink to="/check-in" class="chip row"><AppIcon name="calendar-o" />{{ t('checkIn') }}</RouterLink>
        <LanguageButton />
      </div>
      <div class="row">
        <SearchLink class="grow" />
        <CountedLink to="cart" />
        <CountedLink to="inbox" />
      </div>
    </div>
    <CategoryGrid />
    <BannerStrip />
    <SaleStrip />
    <DiscoveryLinks />
    <HomeBlogs />
    <SiteFooter />
  </main>
</template>

<style scoped>
.home { max-width: 1180px; margin: 0 auto; padding: var(--gap); background: linear-gradient(#ffdcc4, var(--page) 240px); }
.top { padding: 2px 2px 0; }
.top .chip { gap: 4px; background: #fffb; }
@media (min-width: 900px) {
  .home { background: none; }
  .top { display: none; }
}
</style>
