<script setup lang="ts">
import { computed, useId, useTemplateRef, watchPostEffect } from 'vue'
import { type NumberLimits, numberProblem, useNumberText } from '@/shared/numbers'

const { limits } = defineProps<{ label: string; limits: NumberLimits }>()
const degrees = defineModel<number | undefined>({ required: true })

const id = useId()
const input = useTemplateRef<HTMLInputElement>('input')
const text = useNumberText(degrees)
const problem = computed<string | undefined>(() => (degrees.value === undefined ? undefined : numberProblem(degrees.value, limits)))

// The browser then holds the form back.
watchPostEffect(() => input.value?.setCustomValidity(problem.value ?? ''))
</script>

<template>
  <div class="coordinate grow">
    <label class="field">{{ label }}<input ref="input" v-model="text" class="input" required :aria-invalid="Boolean(problem)" :aria-describedby="id" /></label>
    <p :id="id" aria-live="polite">{{ problem }}</p>
  </div>
</template>

<style scoped>
.coordinate { align-self: flex-start; }
.input[aria-invalid='true'] { border-color: var(--danger); }
p { color: var(--danger); font-size: 12px; }
</style>
