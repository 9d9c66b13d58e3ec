<script setup lang="ts">
import { ElFormItem, ElInput, type FormItemRule } from 'element-plus'
import { reactive } from 'vue'
import { api, send } from '@/shared/api/client'
import { phoneOf } from '@/shared/digits'
import FormDialog from '../parts/FormDialog.vue'
import ReasonField from '../parts/ReasonField.vue'
import { requiredText } from '../parts/rules'
import { useSetting } from '../parts/saving'
import type { FoundPerson } from '../types'
import { t } from './texts'

const { person } = defineProps<{ person: FoundPerson }>()
const emit = defineEmits<{ changed: [phone: string] }>()

const form = reactive({ phone: '', reason: '' })

const phoneRules: FormItemRule[] = [
  requiredText(),
  { validator: (_rule, _value, report) => report(phoneOf(form.phone) === person.phone ? t('samePhone') : undefined), trigger: 'blur' },
]

const saving = useSetting(form, async ({ phone: typed, reason }) => {
  const phone = phoneOf(typed) || typed
  await send(api.PUT('/admin/users/{id}/phone', { params: { path: { id: person.id } }, body: { phone, reason } }))
  emit('changed', phone)
})
</script>

<template>
  <FormDialog :title="t('phoneTitle', { name: person.nickName })" :model="form" :saving="saving" :refused-as="{ phone: 'mobile' }" :save-text="t('changePhone')">
    <p class="console-caution whole">{{ t('phoneEffect') }}</p>
    <ElFormItem class="whole" :label="t('newPhone')" prop="phone" :rules="phoneRules">
      <ElInput v-model="form.phone" type="tel" maxlength="32" autocomplete="off" />
    </ElFormItem>
    <ReasonField v-model="form.reason" />
  </FormDialog>
</template>
