<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import { words } from '../texts'
import AudienceReport from './AudienceReport.vue'
import { t } from './texts'
</script>

<template>
  <ConsoleScreen :title="words('siteAudience')" :hint="t('siteHint')">
    <AudienceReport :read="(query) => dataOf(api.GET('/admin/audience', { params: { query } }))" />
  </ConsoleScreen>
</template>
