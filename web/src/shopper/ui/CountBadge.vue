<!-- An icon with a count at its corner. The link around it says the count to screen readers. -->
<script setup lang="ts">
import AppIcon from './AppIcon.vue'

defineProps<{ icon: string; count: number }>()
</script>

<template>
  <span class="badged">
    <AppIcon :name="icon" />
    <b v-if="count > 0" aria-hidden="true">{{ count > 99 ? '99+' : count }}</b>
  </span>
</template>

<style scoped>
.badged { position: relative; display: grid; }
b { position: absolute; top: -6px; left: calc(100% - 9px); min-width: 17px; padding: 0 4px; border: 1px solid #fff; border-radius: 9px; background: var(--danger); color: #fff; font-size: 10px; line-height: 15px; text-align: center; white-space: nowrap; }
</style>
