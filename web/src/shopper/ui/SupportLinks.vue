<!-- The ways to reach the site's support, if it has named any. The slot says when to use them. -->
<script setup lang="ts">
import { site } from '@/shared/site'
import AppIcon from './AppIcon.vue'
import { t } from './texts'

const { supportPhone, supportUrl } = site()
</script>

<template>
  <section v-if="supportPhone || supportUrl" class="panel stack" :aria-label="t('support')">
    <p class="muted"><slot /></p>
    <div class="ways row">
      <a v-if="supportPhone" :href="`tel:${supportPhone.replace(/\s/g, '')}`" class="link"><AppIcon name="phone-o" /> {{ t('callSupport', { phone: supportPhone }) }}</a>
      <a v-if="supportUrl" :href="supportUrl" class="link" target="_blank" rel="noopener"><AppIcon name="service-o" /> {{ t('writeToSupport') }}</a>
    </div>
  </section>
</template>

<style scoped>
.ways { flex-wrap: wrap; justify-content: space-between; }
</style>
