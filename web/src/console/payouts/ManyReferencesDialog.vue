<script setup lang="ts">
import { ElFormItem, ElInput, type FormItemRule } from 'element-plus'
import { reactive } from 'vue'
import FormDialog from '../parts/FormDialog.vue'
import { requiredText } from '../parts/rules'
import { useSetting } from '../parts/saving'
import { readReferences, recordReferences } from './references'
import { t } from './texts'

const { runId } = defineProps<{ runId: number }>()

const form = reactive({ references: '' })
const rules: FormItemRule[] = [requiredText(), { validator: (_rule, _value, report) => report(readReferences(form.references).problem), trigger: 'blur' }]
const saving = useSetting(form, ({ references }) => recordReferences(runId, readReferences(references).references))
</script>

<template>
  <FormDialog :title="t('recordMany')" :model="form" :saving="saving">
    <ElFormItem class="whole" :label="t('references')" prop="references" :rules="rules">
      <ElInput v-model="form.references" type="textarea" :rows="8" />
      <span class="console-note">{{ t('referencesHint') }}</span>
    </ElFormItem>
  </FormDialog>
</template>
