<!-- A row for each day, with its periods. One that ends no later than it starts runs into the next day. -->
<script setup lang="ts">
import { ElButton } from 'element-plus'
import { computed } from 'vue'
import { dayName, minutesPerDay, type Span, type Week, weekdays } from '@/shared/hours'
import { t } from './texts'
import TimeInput from './TimeInput.vue'

defineProps<{ offText: string }>()
const week = defineModel<Week>({ required: true })

const usualSpan: Span = { opens: 10 * 60, closes: 22 * 60 }
/** Seven different days of this many periods still fit the text's length. */
const maxSpans = 4

// Not sorted by time, or a period would change places while it is typed.
const rows = computed(() => weekdays.map((day) => ({ day, spans: week.value.filter(({ days }) => days.includes(day)) as Span[] })))

function setDays(days: number[], spans: Span[]): void {
  week.value = rows.value.flatMap((row) => (days.includes(row.day) ? spans : row.spans).map(({ opens, closes }) => ({ days: [row.day], opens, closes })))
}

function spanBetween(from: number, to: number): Span {
  const [opens, closes] = [from % minutesPerDay, to % minutesPerDay]
  return { opens, closes: closes > opens ? closes : closes + minutesPerDay }
}

function openRows(): typeof rows.value {
  return rows.value.filter(({ spans }) => spans.length > 0)
}

function toggle(day: number, spans: Span[]): void {
  setDays([day], spans.length > 0 ? [] : (openRows()[0]?.spans ?? [usualSpan]))
}

function add(day: number, spans: Span[]): void {
  const { closes } = spans.at(-1) ?? usualSpan
  setDays([day], [...spans, spanBetween(closes + 60, closes + 180)])
}

function replace(day: number, spans: Span[], index: number, ...others: Span[]): void {
  setDays([day], [...spans.slice(0, index), ...others, ...spans.slice(index + 1)])
}
</script>

<template>
  <div class="week">
    <div v-for="{ day, spans } in rows" :key="day" class="day" role="group" :aria-label="dayName(day)">
      <label><input type="checkbox" :checked="spans.length > 0" @change="toggle(day, spans)" />{{ dayName(day) }}</label>
      <span v-if="spans.length === 0" class="aside">{{ offText }}</span>
      <div v-else>
        <div v-for="({ opens, closes }, index) in spans" :key="index" class="span">
          <TimeInput :model-value="opens" :label="t('opens', { day: dayName(day), n: index + 1 })" @update:model-value="replace(day, spans, index, spanBetween($event, closes))" />
          –
          <TimeInput :model-value="closes" :label="t('closes', { day: dayName(day), n: index + 1 })" @update:model-value="replace(day, spans, index, spanBetween(opens, $event))" />
          <span v-if="closes > minutesPerDay" class="aside">{{ t('nextDay') }}</span>
          <span v-else-if="closes - opens === minutesPerDay" class="aside">{{ t('allDay') }}</span>
          <ElButton v-if="index > 0" link :aria-label="t('removeSpan', { day: dayName(day), n: index + 1 })" @click="replace(day, spans, index)">×</ElButton>
        </div>
      </div>
      <div v-if="spans.length > 0" class="tools">
        <ElButton link type="primary" size="small" :disabled="spans.length >= maxSpans" @click="add(day, spans)">{{ t('addSpan') }}</ElButton>
        <ElButton link type="primary" size="small" @click="setDays(openRows().map((row) => row.day), spans)">{{ t('copy') }}</ElButton>
      </div>
    </div>
  </div>
</template>

<style scoped>
.week { width: 100%; margin-top: 6px; border: 1px solid var(--line); border-radius: 8px; }
.day { display: flex; flex-wrap: wrap; align-items: flex-start; padding: 2px 10px; }
.day + .day { border-top: 1px solid var(--line); }
label { width: 62px; white-space: nowrap; cursor: pointer; }
label input { margin: 0 6px 0 0; vertical-align: -2px; accent-color: var(--brand-text); }
.span { display: flex; align-items: center; gap: 6px; }
.aside { color: var(--muted); font-size: 12px; }
.tools { margin-left: auto; }
</style>
