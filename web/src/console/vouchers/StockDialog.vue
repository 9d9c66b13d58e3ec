<script setup lang="ts">
import { reactive } from 'vue'
import { api, send } from '@/shared/api/client'
import FormDialog from '../parts/FormDialog.vue'
import NumberField from '../parts/NumberField.vue'
import { useCreation } from '../parts/saving'
import { limits } from './limits'
import { t } from './texts'

const { sale } = defineProps<{ sale: { id: number; title: string; total?: number } }>()

const form = reactive<{ add?: number }>({})
const saving = useCreation(form, {
  keepAs: `stock.${sale.id}`,
  create: ({ add }, requestId) => send(api.POST('/voucher/{id}/stock', { params: { path: { id: sale.id } }, body: { add: Number(add), requestId } })),
})
</script>

<template>
  <FormDialog :title="t('addStockTo', { title: sale.title })" :model="form" :saving="saving" :refused-as="{ add: 'stockToAdd' }" :save-text="t('addStock')">
    <NumberField v-model="form.add" class="whole" :label="t('unitsToAdd')" prop="add" :limits="limits.stock" required>
      <span class="console-note">{{ t('total', { total: sale.total ?? 0 }) }}</span>
    </NumberField>
  </FormDialog>
</template>
