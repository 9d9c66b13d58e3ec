<script setup lang="ts">
import { ElFormItem, ElInput } from 'element-plus'
import { reactive } from 'vue'
import { api, send } from '@/shared/api/client'
import { phoneOf } from '@/shared/digits'
import FormDialog from '../parts/FormDialog.vue'
import { requiredText } from '../parts/rules'
import { useCreation } from '../parts/saving'
import { t } from './texts'

const { shopId } = defineProps<{ shopId: number }>()
const emit = defineEmits<{ saved: [] }>()

const form = reactive({ phone: '' })
const saving = useCreation(form, {
  keepAs: `cashier.${shopId}`,
  create: ({ phone }, requestId) =>
    send(api.POST('/shop/{id}/staff', { params: { path: { id: shopId } }, body: { phone: phoneOf(phone) || phone, requestId } })),
  onSaved: () => emit('saved'),
})
</script>

<template>
  <FormDialog :title="t('add')" :model="form" :rules="{ phone: requiredText() }" :saving="saving" :save-text="t('add')">
    <ElFormItem class="whole" :label="t('phone')" prop="phone">
      <ElInput v-model="form.phone" type="tel" maxlength="32" />
      <span class="console-note">{{ t('phoneHint') }}</span>
    </ElFormItem>
  </FormDialog>
</template>
