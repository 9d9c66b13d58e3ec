<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import { usePageTitle } from '@/shared/usePageTitle'
import BlogWaterfall from '../blogs/BlogWaterfall.vue'
import CountedLink from '../layout/CountedLink.vue'
import LanguageButton from '../layout/LanguageButton.vue'
import SearchLink from '../layout/SearchLink.vue'
import SiteBrand from '../layout/SiteBrand.vue'
import SiteFooter from '../layout/SiteFooter.vue'
import AppIcon from '../ui/AppIcon.vue'
import EndlessList from '../ui/EndlessList.vue'
import { usePages } from '../ui/usePages'
import CategoryGrid from './CategoryGrid.vue'
import SaleStrip from './SaleStrip.vue'
import { t } from './texts'

const blogs = usePages((query) => dataOf(api.GET('/blog/hot', { params: { query } })))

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
    <SaleStrip />
    <h2 class="section-title">{{ t('blogs') }}</h2>
    <EndlessList :pages="blogs" :empty-text="t('noBlogs')"><BlogWaterfall :blogs="blogs.items" /></EndlessList>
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
  h2 { font-size: 20px; }
}
</style>
