<script setup lang="ts">
import { ElFormItem, ElInput } from 'element-plus'
import { reactive } from 'vue'
import { api, send } from '@/shared/api/client'
import FormDialog from '../parts/FormDialog.vue'
import { requiredText } from '../parts/rules'
import { useCreation } from '../parts/saving'
import { t } from './texts'

const { shopId } = defineProps<{ shopId: number }>()

const form = reactive({ text: '' })
const saving = useCreation(form, {
  keepAs: `announcement.${shopId}`,
  create: ({ text }, requestId) => send(api.POST('/shop/{id}/news', { params: { path: { id: shopId } }, body: { text, requestId } })),
})
</script>

<template>
  <FormDialog :title="t('create')" :model="form" :rules="{ text: requiredText() }" :saving="saving" :save-text="t('post')">
    <ElFormItem class="whole" :label="t('text')" prop="text">
      <ElInput v-model="form.text" type="textarea" :rows="4" maxlength="500" show-word-limit />
      <span class="console-note">{{ t('textHint') }}</span>
    </ElFormItem>
  </FormDialog>
</template>
