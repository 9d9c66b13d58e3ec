<script setup lang="ts">
import ConsoleScreen from '../../parts/ConsoleScreen.vue'
import OrderStory from './OrderStory.vue'
import { t } from '../texts'

defineProps<{ id: string }>()
</script>

<template>
  <ConsoleScreen :title="t('historyOf', { id })"><OrderStory :id="id" /></ConsoleScreen>
</template>
