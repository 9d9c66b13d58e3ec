<!-- A form's item for hours: typed text, how the server understands it, and a week grid that rewrites it. -->
<script setup lang="ts">
import { ElButton, ElFormItem, ElInput } from 'element-plus'
import { computed, ref, watch } from 'vue'
import { describeWeek, textOfWeek, type Week } from '@/shared/hours'
import { t } from './hours/texts'
import { type HoursKind, useReading } from './hours/useReading'
import WeekGrid from './hours/WeekGrid.vue'

const { kind } = defineProps<{ label: string; prop: string; kind: HoursKind }>()
const text = defineModel<string>({ required: true })

const reading = useReading(text, kind)
const showsGrid = ref(false)
const grid = ref<Week>([])

// The server joins hours that overlap, which must not move the fields that someone is filling in.
watch(reading, (read) => {
  if (read && !read.problem && text.value !== textOfWeek(grid.value)) grid.value = read.week ?? []
})

const verdict = computed<string>(() => {
  if (text.value.trim() === '') return t(`${kind}Empty`)
  if (!reading.value) return t('reading')
  const { week, problem } = reading.value
  return week ? t('understood', { week: describeWeek(week) }) : (problem ?? t(`${kind}Unread`))
})
const isDoubtful = computed<boolean>(() => text.value.trim() !== '' && reading.value !== undefined && !reading.value.week)

function takeGrid(week: Week): void {
  grid.value = week
  text.value = textOfWeek(week)
}
</script>

<template>
  <ElFormItem class="whole" :label="label" :prop="prop">
    <div class="typed">
      <ElInput v-model="text" maxlength="500" :placeholder="t('example')" />
      <ElButton :aria-expanded="showsGrid" @click="showsGrid = !showsGrid">{{ t('grid') }}</ElButton>
    </div>
    <span class="console-note" :class="{ doubt: isDoubtful }" role="status">{{ verdict }}</span>
    <WeekGrid v-if="showsGrid" :model-value="grid" :off-text="t(`${kind}Off`)" @update:model-value="takeGrid" />
  </ElFormItem>
</template>

<style scoped>
.typed { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 8px; width: 100%; }
.console-note.doubt { color: var(--brand-text); }
</style>
