<!-- What a set meal holds. -->
<script setup lang="ts">
import { ElInput } from 'element-plus'
import { computed } from 'vue'
import { formatMoney } from '@/shared/format'
import { type ItemRow, problemOf, readItems, rowsOf, textOf } from './items'
import { maxItems } from './limits'
import RowsField from './RowsField.vue'
import { t } from './texts'
import { useRows } from './useRows'

const text = defineModel<string>({ required: true })

const rows = useRows(text, { rowsOf, textOf })
const blank = (): ItemRow => ({ name: '', count: '1', price: '' })
const worth = computed<number>(() => readItems(text.value).reduce((sum, { count, price }) => sum + count * price, 0))
</script>

<template>
  <RowsField v-model="rows" :label="t('items')" prop="items" :max="maxItems" :add-text="t('addItem')" :remove-text="(n) => t('removeItem', { n })" :blank="blank" :problem-of="problemOf">
    <template #default="{ row, position }">
      <ElInput v-model="row.name" :aria-label="t('nameOfItem', { n: position })" :placeholder="t('itemExample')" maxlength="64" />
      <ElInput v-model="row.count" class="count" :aria-label="t('countOfItem', { n: position })" inputmode="numeric"><template #prefix>×</template></ElInput>
      <ElInput v-model="row.price" class="price" :aria-label="t('priceOfItem', { n: position })" :placeholder="t('itemPrice')" inputmode="decimal"><template #prefix>¥</template></ElInput>
    </template>
    <template #note>{{ worth > 0 ? t('itemsWorth', { amount: formatMoney(worth) }) : t('itemsHint') }}</template>
  </RowsField>
</template>

<style scoped>
.count { flex: 0 0 64px; }
.price { flex: 0 0 28%; }
</style>
