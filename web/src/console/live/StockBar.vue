<script setup lang="ts">
import { ElProgress } from 'element-plus'
import { computed } from 'vue'
import { t } from './texts'

const props = defineProps<{ left: number; total: number }>()

// Rounded down, so that 100% means sold out.
const percent = computed<number>(() => (props.total > 0 ? Math.floor(((props.total - props.left) * 100) / props.total) : 100))
</script>

<template>
  <ElProgress :percentage="percent" :stroke-width="10" color="var(--brand)" :aria-label="t('taken', { percent })">
    <span class="console-note">{{ t('taken', { percent }) }}</span>
  </ElProgress>
</template>

<style scoped>
span { margin-left: 6px; white-space: nowrap; }
</style>
