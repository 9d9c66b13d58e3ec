<!-- Holds its form back until the site's terms, if it has any, are accepted. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { site } from '@/shared/site'
import { t } from './texts'

const policies = (['terms', 'privacy'] as const).filter((kind) => site()[kind])
</script>

<template>
  <label v-if="policies.length > 0" class="row muted">
    <input type="checkbox" required />
    <span>
      {{ t('agree') }}
      <template v-for="(kind, index) in policies" :key="kind">
        {{ index > 0 ? ` ${t('and')} ` : '' }}<RouterLink :to="`/${kind}`" target="_blank" class="link">{{ t(kind) }}</RouterLink>
      </template>
    </span>
  </label>
</template>

<style scoped>
input { accent-color: var(--brand); }
</style>
