<script setup lang="ts">
import { ElCheckbox, ElFormItem, ElInput } from 'element-plus'
import { reactive } from 'vue'
import FormDialog from '../../parts/FormDialog.vue'
import ReasonField from '../../parts/ReasonField.vue'
import { requiredText } from '../../parts/rules'
import { useCreation } from '../../parts/saving'
import type { Story } from '../../types'
import type { Correction, CorrectionForm } from './corrections'
import { correctionText, t } from './texts'

const { order, correction } = defineProps<{ order: Story; correction: Correction }>()

const { name } = correction
const form = reactive<CorrectionForm>({ reason: '', seenVisits: order.visits, withUses: false, useUntil: '' })
const isPartlyUsed = order.status === 'paid' && order.visits > 0

const saving = useCreation(form, { keepAs: `${name}.${order.id}`, create: (typed, requestId) => correction.request(order.id, typed, requestId) })
</script>

<template>
  <FormDialog :title="correctionText('title', { verb: correctionText(name), title: order.title })" :model="form" :saving="saving" :save-text="correctionText(name)">
    <p class="console-caution whole" role="status">{{ correction.effect(order, form) }}</p>
    <ElFormItem v-if="name === 'refund' && isPartlyUsed" class="whole" prop="withUses">
      <ElCheckbox v-model="form.withUses">{{ correctionText('withUses', { n: order.visits }) }}</ElCheckbox>
    </ElFormItem>
    <ElFormItem v-if="name === 'extend'" class="whole" :label="t('useUntil')" prop="useUntil" :rules="requiredText()">
      <ElInput v-model="form.useUntil" type="datetime-local" max="2999-12-31T23:59" />
    </ElFormItem>
    <ReasonField v-model="form.reason" :hint="correctionText('reasonHint')" />
  </FormDialog>
</template>
