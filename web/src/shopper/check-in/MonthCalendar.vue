<script setup lang="ts">
import { computed } from 'vue'
import type { CheckInMonth } from '@/shared/api/types'
import { language } from '@/shared/i18n'
import AppIcon from '../ui/AppIcon.vue'
import { addMonths, daysOf, firstWeekday } from './month'
import { t } from './texts'

const props = defineProps<{ calendar: CheckInMonth }>()
defineEmits<{ turn: [month: string]; makeUp: [date: string] }>()

function format(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(language.value, { ...options, timeZone: 'UTC' })
}

// 2024 began on a Monday.
const weekdays = computed<string[]>(() => [1, 2, 3, 4, 5, 6, 7].map((day) => format(`2024-01-0${day}`, { weekday: 'short' })))
const isThisMonth = computed<boolean>(() => props.calendar.today.startsWith(props.calendar.month))
</script>

<template>
  <section class="calendar panel stack">
    <div class="row">
      <button type="button" class="icon-button" :aria-label="t('previousMonth')" @click="$emit('turn', addMonths(calendar.month, -1))">
        <AppIcon name="arrow-left" />
      </button>
      <div class="grow">
        <h2>{{ format(`${calendar.month}-01`, { year: 'numeric', month: 'long' }) }}</h2>
        <p class="muted">{{ t('total', { n: calendar.days.length }) }}</p>
      </div>
      <button type="button" class="icon-button" :aria-label="t('nextMonth')" :disabled="isThisMonth" @click="$emit('turn', addMonths(calendar.month, 1))">
        <AppIcon name="arrow" />
      </button>
    </div>
    <div class="week muted" aria-hidden="true"><span v-for="weekday in weekdays" :key="weekday">{{ weekday }}</span></div>
    <ul class="week" :style="{ '--first-weekday': firstWeekday(calendar.month) }">
      <li v-for="day in daysOf(calendar)" :key="day.date" :aria-current="day.isToday ? 'date' : undefined">
        <span v-if="day.isCheckedIn" class="day done" role="img" :aria-label="t('dayDone', { date: day.date })">{{ day.number }}</span>
        <button v-else-if="day.canMakeUp" type="button" class="day missed" :aria-label="t('makeUpDay', { date: day.date })" @click="$emit('makeUp', day.date)">
          {{ day.number }}
        </button>
        <span v-else class="day" :class="{ future: day.isFuture }">{{ day.number }}</span>
      </li>
    </ul>
    <p class="muted">{{ calendar.makeUpsLeft > 0 ? t('makeUpsLeft', { n: calendar.makeUpsLeft }) : t('noMakeUps') }}</p>
  </section>
</template>

<style scoped>
.calendar { text-align: center; }
.icon-button:disabled { opacity: 0.25; cursor: default; }
.week { display: grid; grid-template-columns: repeat(7, 1fr); justify-items: center; gap: 10px 0; }
li:first-child { grid-column-start: var(--first-weekday); }
.day { display: grid; place-items: center; width: 38px; height: 38px; border-radius: 50%; }
.done { background: var(--brand-gradient); color: #fff; font-weight: 600; }
.missed { border: 1px dashed #d9cec2; }
.future { color: #a8a29c; }
[aria-current] .day { box-shadow: 0 0 0 2px #fff, 0 0 0 4px var(--brand); font-weight: 700; }
</style>
