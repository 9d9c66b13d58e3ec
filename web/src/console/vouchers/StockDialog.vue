<script setup lang="ts">
import { ElFormItem, ElInputNumber } from 'element-plus'
import { reactive } from 'vue'
import { api, send } from '@/shared/api/client'
import FormDialog from '../parts/FormDialog.vue'
import { requiredNumber } from '../parts/rules'
import { maxStock } from './form'
import { t } from './texts'

const props = defineProps<{ sale: { id: number; title: string; total?: number } }>()
const emit = defineEmits<{ saved: [] }>()

// Fixed while the dialog is open, so that a retry asks for the same total and adds nothing twice.
const total = props.sale.total ?? 0
const form = reactive<{ added?: number }>({})

async function save(): Promise<void> {
  await send(api.PUT('/voucher/{id}/total', { params: { path: { id: props.sale.id } }, body: { total: total + Number(form.added) } }))
  emit('saved')
}
</script>

<template>
  <FormDialog :title="t('addStockTo', { title: sale.title })" :model="form" :rules="{ added: requiredNumber() }" :save="save" :save-text="t('addStock')">
    <ElFormItem class="whole" :label="t('unitsToAdd')" prop="added">
      <ElInputNumber v-model="form.added" :min="1" :max="Math.max(1, maxStock - total)" :precision="0" :controls="false" />
      <span class="console-note">{{ form.added ? t('newTotal', { total, raised: total + form.added }) : t('total', { total }) }}</span>
    </ElFormItem>
  </FormDialog>
</template>
