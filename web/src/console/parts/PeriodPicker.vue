<!-- Its content follows it while the period is one that the server takes. -->
<script setup lang="ts">
import { ElAlert, ElRadioButton, ElRadioGroup } from 'element-plus'
import { computed } from 'vue'
import type { Period } from '@/shared/days'
import { words } from '../texts'
import DayField from './DayField.vue'
import { isSamePeriod, isValidPeriod, presets } from './period'

const period = defineModel<Period>({ required: true })

type Preset = keyof typeof presets
const names = Object.keys(presets) as Preset[]

// On some days two presets are the same period. The one that was chosen stays marked, or arrow keys would stick.
let lastChosen: Preset = 'thisMonth'
const preset = computed<Preset | ''>({
  get: () => [lastChosen, ...names].find((name) => isSamePeriod(presets[name](), period.value)) ?? '',
  set: (name) => name && (period.value = presets[(lastChosen = name)]()),
})

function move(end: keyof Period, day = period.value[end]): void {
  period.value = { ...period.value, [end]: day }
}
</script>

<template>
  <div class="console-card period-picker">
    <ElRadioGroup v-model="preset" :aria-label="words('period')">
      <ElRadioButton v-for="name in names" :key="name" :value="name">{{ words(name) }}</ElRadioButton>
    </ElRadioGroup>
    <DayField :model-value="period.from" :label="words('firstDay')" required @update:model-value="move('from', $event)" />
    <DayField :model-value="period.to" :label="words('lastDay')" required @update:model-value="move('to', $event)" />
  </div>
  <slot v-if="isValidPeriod(period)" />
  <ElAlert v-else type="warning" :title="words('badPeriod')" :closable="false" show-icon />
</template>

<style scoped>
.period-picker { display: flex; flex-wrap: wrap; align-items: center; gap: 10px 14px; padding: 14px 16px; }

@media (max-width: 480px) {
  .period-picker { --el-font-size-base: 13px; }
  .el-radio-group { display: grid; grid-auto-flow: column; width: 100%; }
  :deep(.el-radio-button__inner) { width: 100%; padding-right: 4px; padding-left: 4px; }
}
</style>
