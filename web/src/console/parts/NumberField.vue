<!-- A form's item for a number. ElInputNumber would move a wrong one into range, and save that without a word. -->
<script setup lang="ts">
import { ElFormItem, ElInput, type FormItemRule } from 'element-plus'
import { computed } from 'vue'
import { type NumberLimits, numberProblem, useNumberText } from '@/shared/numbers'
import { words } from '../texts'

const props = defineProps<{ label: string; prop: string; limits: NumberLimits; required?: boolean; placeholder?: string }>()
const number = defineModel<number | undefined>({ required: true })

const text = useNumberText(number)

function problem(): string | undefined {
  if (number.value === undefined) return props.required ? words('required') : undefined
  return numberProblem(number.value, props.limits)
}

const rule = computed<FormItemRule>(() => ({ required: props.required, validator: (_rule, _value, report) => report(problem()) }))
</script>

<template>
  <ElFormItem :label="label" :prop="prop" :rules="rule">
    <!-- A phone's number pad has no minus. -->
    <ElInput v-model="text" :inputmode="limits.min < 0 ? 'text' : 'decimal'" :placeholder="placeholder" />
    <slot />
  </ElFormItem>
</template>
