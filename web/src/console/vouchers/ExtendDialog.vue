<!-- Lets what was already sold of a voucher be used for longer. -->
<script setup lang="ts">
import { ElFormItem, ElInput, type FormRules } from 'element-plus'
import { reactive } from 'vue'
import { api, send } from '@/shared/api/client'
import { fromSiteTime, serverNow } from '@/shared/clock'
import FormDialog from '../parts/FormDialog.vue'
import { requiredText, ruleThat } from '../parts/rules'
import { useCreation } from '../parts/saving'
import type { VoucherRow } from '../types'
import { toMinute } from './form'
import { t } from './texts'

const { voucher } = defineProps<{ voucher: VoucherRow }>()

const form = reactive({ useUntil: '' })
const rules: FormRules = { useUntil: [requiredText(), ruleThat(() => fromSiteTime(form.useUntil) > serverNow(), t('mustBeToCome'))] }

async function extend({ useUntil }: typeof form): Promise<void> {
  await send(api.PUT('/voucher/{id}/validity', { params: { path: { id: voucher.id } }, body: { useUntil: `${toMinute(useUntil)}:00` } }))
}

const saving = useCreation(form, { keepAs: `validity.${voucher.id}`, create: extend })
</script>

<template>
  <FormDialog :title="t('extendTitle', { title: voucher.title })" :model="form" :rules="rules" :saving="saving" :save-text="t('extend')">
    <ElFormItem class="whole" :label="t('useUntil')" prop="useUntil">
      <ElInput v-model="form.useUntil" type="datetime-local" max="2999-12-31T23:59" />
    </ElFormItem>
    <p class="console-note whole">{{ t('extendHint') }}</p>
  </FormDialog>
</template>
