<!-- A time of day, in minutes. The browser's own input, which a form's item does not take for its one field. -->
<script setup lang="ts">
import { ref, watch } from 'vue'
import { clockTime, minutesPerDay } from '@/shared/hours'

defineProps<{ label: string }>()
const minutes = defineModel<number>({ required: true })

const typed = ref('')

function showApplied(): void {
  typed.value = clockTime(minutes.value % minutesPerDay)
}

function apply(): void {
  const [hour, minute] = typed.value.split(':').map(Number)
  if (hour !== undefined && minute !== undefined) minutes.value = hour * 60 + minute
}

watch(minutes, showApplied, { immediate: true })
</script>

<template>
  <input v-model="typed" type="time" :aria-label="label" @input="apply" @blur="showApplied" />
</template>

<style scoped>
input { height: 28px; padding: 0 6px; border: 1px solid var(--el-border-color); border-radius: 6px; background: #fff; color: inherit; font: inherit; }
</style>
