<!-- Announces how something went, under a large icon. -->
<script setup lang="ts">
import { Loading as VanLoading } from 'vant'
import AppIcon from './AppIcon.vue'

defineProps<{ look: 'waiting' | 'success' | 'warning'; title: string; hint: string }>()
</script>

<template>
  <div class="outcome" role="status">
    <VanLoading v-if="look === 'waiting'" size="56" color="var(--brand)" />
    <AppIcon v-else :name="look === 'success' ? 'checked' : 'warning'" :class="look" />
    <h3>{{ title }}</h3>
    <p>{{ hint }}</p>
  </div>
</template>

<style scoped>
.outcome { display: grid; justify-items: center; gap: 6px; padding: 4px 0 12px; text-align: center; }
.van-icon { color: #f5a623; font-size: 64px; }
.success { color: #1fae66; }
h3 { font-size: 21px; }
p { color: var(--muted); }
</style>
