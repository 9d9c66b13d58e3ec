<script setup lang="ts">
import { ElFormItem, ElInput } from 'element-plus'
import { reactive } from 'vue'
import { api, send } from '@/shared/api/client'
import FormDialog from '../parts/FormDialog.vue'
import { requiredText } from '../parts/rules'
import { useCreation } from '../parts/saving'
import type { ApplicationRow } from '../types'
import { t } from './texts'

const { application } = defineProps<{ application: ApplicationRow }>()

const form = reactive({ reason: '' })
const saving = useCreation(form, {
  keepAs: `rejection.${application.id}`,
  create: ({ reason }, requestId) =>
    send(api.PUT('/admin/applications/{id}', { params: { path: { id: application.id } }, body: { approved: false, reason, requestId } })),
})
</script>

<template>
  <FormDialog :title="t('rejectTitle', { shop: application.name })" :model="form" :rules="{ reason: requiredText() }" :saving="saving" :save-text="t('reject')">
    <ElFormItem class="whole" :label="t('reason')" prop="reason">
      <ElInput v-model="form.reason" type="textarea" :rows="3" maxlength="255" show-word-limit />
    </ElFormItem>
  </FormDialog>
</template>
