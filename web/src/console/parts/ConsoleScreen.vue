<script setup lang="ts">
import { usePageTitle } from '@/shared/usePageTitle'

const props = defineProps<{ title: string; hint?: string }>()

usePageTitle(() => props.title)
</script>

<template>
  <section>
    <div class="screen-head">
      <div>
        <h1>{{ title }}</h1>
        <p v-if="hint">{{ hint }}</p>
      </div>
      <div v-if="$slots.actions" class="screen-actions"><slot name="actions" /></div>
    </div>
    <slot />
  </section>
</template>

<style scoped>
section { max-width: 1400px; margin: 0 auto; }
.screen-head { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 12px; margin-bottom: 18px; }
h1 { margin: 0; font-size: 22px; overflow-wrap: anywhere; }
p { margin: 2px 0 0; color: var(--muted); }
.screen-actions { display: flex; flex-wrap: wrap; align-items: center; gap: 10px; }
.screen-actions :deep(.el-button) { margin: 0; }
</style>
