<script setup lang="ts">
import { RouterLink } from 'vue-router'
import AppPicture from '@/shared/AppPicture.vue'
import { siteLogo, siteName } from '@/shared/site'
</script>

<template>
  <RouterLink to="/" class="brand row">
    <AppPicture :src="siteLogo" />
    <b class="one-line">{{ siteName }}</b>
  </RouterLink>
</template>

<style scoped>
.brand { min-width: 0; color: var(--text); font-size: 20px; }
.brand .picture { width: 32px; height: 32px; border-radius: 8px; background: none; }
</style>
