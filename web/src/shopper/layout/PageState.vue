<!-- Stands in for the subject of a screen until it has loaded. One that is gone leads home, as no retry would find it. -->
<script setup lang="ts">
import LoadState from '@/shared/LoadState.vue'
import { common } from '@/shared/texts'
import type { Load } from '@/shared/useLoad'
import AppButton from '../ui/AppButton.vue'
import { t } from './texts'

defineProps<{ load: Load<unknown> }>()
</script>

<template>
  <LoadState v-if="load.isMissing" empty :empty-text="common('notFound')">
    <template #empty><AppButton to="/">{{ t('goHome') }}</AppButton></template>
  </LoadState>
  <LoadState v-else loading :error="load.error" @retry="load.reload" />
</template>
