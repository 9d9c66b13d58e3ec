<script setup lang="ts">
import { ElFormItem, ElInput } from 'element-plus'
import { reactive } from 'vue'
import { api, send } from '@/shared/api/client'
import FormDialog from '../parts/FormDialog.vue'
import { requiredText } from '../parts/rules'
import type { ApplicationRow } from '../types'
import { t } from './texts'

const { application } = defineProps<{ application: ApplicationRow }>()
const emit = defineEmits<{ saved: [] }>()

const form = reactive({ reason: '' })

async function save(): Promise<void> {
  const body = { approved: false, reason: form.reason.trim() }
  await send(api.PUT('/admin/applications/{id}', { params: { path: { id: application.id } }, body }))
  emit('saved')
}
</script>

<template>
  <FormDialog :title="t('rejectTitle', { shop: application.name })" :model="form" :rules="{ reason: requiredText() }" :save="save" :save-text="t('reject')">
    <ElFormItem class="whole" :label="t('reason')" prop="reason">
      <ElInput v-model="form.reason" type="textarea" :rows="3" maxlength="255" show-word-limit />
    </ElFormItem>
  </FormDialog>
</template>
