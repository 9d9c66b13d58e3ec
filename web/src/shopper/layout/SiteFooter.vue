<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { site, siteName } from '@/shared/site'
import { t } from './texts'
</script>

<template>
  <footer class="muted">
    <span>{{ siteName }}</span>
    <RouterLink v-if="site().terms" to="/terms">{{ t('terms') }}</RouterLink>
    <RouterLink v-if="site().privacy" to="/privacy">{{ t('privacy') }}</RouterLink>
    <a v-if="site().icp" href="https://beian.miit.gov.cn/" target="_blank" rel="noopener">{{ site().icp }}</a>
  </footer>
</template>

<style scoped>
footer { display: flex; flex-wrap: wrap; justify-content: center; gap: 4px 16px; padding: 12px; }
a { color: inherit; }
</style>
