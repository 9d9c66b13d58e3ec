<!-- A form's item for a list, whose rows are added, removed and checked one by one. -->
<script setup lang="ts" generic="Row">
import { Close, Plus } from '@element-plus/icons-vue'
import { ElButton, ElFormItem, type FormItemRule } from 'element-plus'

const props = defineProps<{
  label: string
  prop: string
  max: number
  addText: string
  removeText: (position: number) => string
  blank: () => Row
  problemOf: (row: Row) => string | undefined
}>()
const rows = defineModel<Row[]>({ required: true })

function ruleFor(row: Row): FormItemRule {
  return { validator: (_rule, _value, report) => report(props.problemOf(row)), trigger: 'submit' }
}

// A row keeps its message when one above it is removed.
const keys = new Map<Row, number>()
function keyOf(row: Row): number | undefined {
  if (!keys.has(row)) keys.set(row, keys.size)
  return keys.get(row)
}
</script>

<template>
  <div class="rows-field whole" role="group" :aria-label="label">
    <p>{{ label }}</p>
    <ElFormItem v-for="(row, index) in rows" :key="keyOf(row)" :prop="`${prop}.${index}`" :rules="ruleFor(row)">
      <div class="cells">
        <slot :row="row" :position="index + 1" />
        <ElButton link :icon="Close" :aria-label="removeText(index + 1)" data-single-tap @click="rows = rows.filter((other) => other !== row)" />
      </div>
    </ElFormItem>
    <ElButton :icon="Plus" :disabled="rows.length >= max" @click="rows = [...rows, blank()]">{{ addText }}</ElButton>
    <span class="console-note"><slot name="note" /></span>
  </div>
</template>

<style scoped>
.rows-field { margin-bottom: 18px; }
p { margin: 0 0 4px; color: var(--el-text-color-regular); line-height: 22px; }
.cells { display: flex; align-items: center; gap: 6px; width: 100%; }
</style>
