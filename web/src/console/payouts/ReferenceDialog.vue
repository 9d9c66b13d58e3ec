<script setup lang="ts">
import { ElFormItem, ElInput } from 'element-plus'
import { reactive } from 'vue'
import FormDialog from '../parts/FormDialog.vue'
import { formatSum } from '../parts/money'
import { requiredText } from '../parts/rules'
import { useSetting } from '../parts/saving'
import type { Payout } from '../types'
import { recordReferences } from './references'
import { t } from './texts'

const { runId, payout } = defineProps<{ runId: number; payout: Payout }>()

const form = reactive({ reference: payout.reference ?? '' })
const saving = useSetting(form, ({ reference }) => recordReferences(runId, [{ id: payout.id, reference, replaces: payout.reference }]))
</script>

<template>
  <FormDialog :title="t('transferTitle', { payee: payout.payee, amount: formatSum(payout.amount) })" :model="form" :saving="saving">
    <ElFormItem class="whole" :label="t('reference')" prop="reference" :rules="requiredText()">
      <ElInput v-model="form.reference" maxlength="64" />
      <span class="console-note">{{ t('referenceHint') }}</span>
    </ElFormItem>
  </FormDialog>
</template>
