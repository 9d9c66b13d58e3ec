<script setup lang="ts">
import { RouterLink } from 'vue-router'
import AppIcon from '../ui/AppIcon.vue'
import { t } from './texts'
</script>

<template>
  <RouterLink to="/search" class="search-link row"><AppIcon name="search" /><span class="one-line">{{ t('search') }}</span></RouterLink>
</template>

<style scoped>
.search-link { height: 38px; padding: 0 14px; border: 1.5px solid var(--brand); border-radius: 19px; background: #fff; color: var(--muted); }
.van-icon { color: var(--brand); font-size: 18px; }
</style>
