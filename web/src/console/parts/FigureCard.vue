<script setup lang="ts">
defineProps<{ label: string; figure: string; note: string; colour?: string }>()
</script>

<template>
  <div class="console-card console-panel" role="group" :aria-label="label">
    <h2>{{ label }}</h2>
    <strong :style="{ color: colour }">{{ figure }}</strong>
    <span class="console-note">{{ note }}</span>
    <slot />
  </div>
</template>

<style scoped>
strong { font-size: 30px; font-variant-numeric: tabular-nums; line-height: 1.45; overflow-wrap: anywhere; }

@media (max-width: 720px) {
  strong { font-size: 22px; }
}
</style>
