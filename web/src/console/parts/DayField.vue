<!-- The browser's own picker, because ElDatePicker reads "today" in the browser's zone. -->
<script setup lang="ts">
import { ElInput } from 'element-plus'
import { ref, watch } from 'vue'
import { isDay } from './period'

const props = defineProps<{ label: string; required?: boolean }>()
const applied = defineModel<string | undefined>({ required: true })

const typed = ref('')
watch(applied, (day) => (typed.value = day ?? ''), { immediate: true })

function apply(day: string): void {
  if (isDay(day) || (day === '' && !props.required)) applied.value = day
}
</script>

<template>
  <label class="day-field">
    {{ label }}
    <ElInput v-model="typed" type="date" min="2000-01-01" max="2999-12-31" @input="apply" @blur="typed = applied ?? ''" />
  </label>
</template>

<style scoped>
.day-field { display: flex; align-items: center; gap: 6px; color: var(--muted); font-size: 13px; white-space: nowrap; }
.el-input { width: 138px; }

@media (max-width: 480px) {
  .day-field { display: grid; flex: 1 1 40%; gap: 2px; }
  .el-input { width: 100%; }
}
</style>
