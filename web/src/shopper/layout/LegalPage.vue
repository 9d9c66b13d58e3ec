<script setup lang="ts">
import LoadState from '@/shared/LoadState.vue'
import { site } from '@/shared/site'
import PageFrame from './PageFrame.vue'
import { t } from './texts'

defineProps<{ kind: 'terms' | 'privacy' }>()
</script>

<template>
  <PageFrame :title="t(kind)">
    <LoadState :empty="!site()[kind]" :empty-text="t('unpublished')">
      <article class="panel as-typed">{{ site()[kind] }}</article>
    </LoadState>
  </PageFrame>
</template>

<style scoped>
article { font-size: 15px; line-height: 1.8; }
</style>
