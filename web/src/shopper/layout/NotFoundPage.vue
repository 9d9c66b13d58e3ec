<script setup lang="ts">
import LoadState from '@/shared/LoadState.vue'
import AppButton from '../ui/AppButton.vue'
import PageFrame from './PageFrame.vue'
import { t } from './texts'
</script>

<template>
  <PageFrame :title="t('notFound')">
    <LoadState empty :empty-text="t('notFoundHint')">
      <template #empty><AppButton to="/">{{ t('goHome') }}</AppButton></template>
    </LoadState>
  </PageFrame>
</template>
