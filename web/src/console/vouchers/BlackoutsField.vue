<!-- The days on which a voucher cannot be used. A holiday is one row. -->
<script setup lang="ts">
import { ElInput } from 'element-plus'
import type { Period } from '@/shared/days'
import { problemOf, readDays, rowsOf, textOf } from './blackouts'
import { maxBlackoutDays } from './limits'
import RowsField from './RowsField.vue'
import { t } from './texts'
import { useRows } from './useRows'

const text = defineModel<string>({ required: true })

const rows = useRows(text, { rowsOf, textOf })
const blank = (): Period => ({ from: '', to: '' })

function problemInList(row: Period): string | undefined {
  const isOneTooMany = row === rows.value.at(-1) && readDays(text.value).length > maxBlackoutDays
  return problemOf(row) ?? (isOneTooMany ? t('tooManyDays', { n: maxBlackoutDays }) : undefined)
}
</script>

<template>
  <RowsField v-model="rows" :label="t('blackoutDates')" prop="blackoutDates" :max="maxBlackoutDays" :add-text="t('addDays')" :remove-text="(n) => t('removeDays', { n })" :blank="blank" :problem-of="problemInList">
    <template #default="{ row, position }">
      <ElInput v-model="row.from" type="date" max="2999-12-31" :aria-label="t('firstDayOf', { n: position })" />
      –
      <ElInput v-model="row.to" type="date" max="2999-12-31" :aria-label="t('lastDayOf', { n: position })" />
    </template>
    <template #note>{{ t('blackoutHint') }}</template>
  </RowsField>
</template>

<style scoped>
.el-input { min-width: 0; }
</style>
