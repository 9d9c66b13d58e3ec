<script setup lang="ts">
import { ElFormItem, ElInput } from 'element-plus'
import { reactive } from 'vue'
import FormDialog from '../parts/FormDialog.vue'
import { formatRate } from '../parts/money'
import NumberField from '../parts/NumberField.vue'
import ReasonField from '../parts/ReasonField.vue'
import type { MerchantRow, MoneyTerms } from '../types'
import { formOf, useTermsEditing } from './moneyTerms'
import { t } from './texts'

const { merchant, terms } = defineProps<{ merchant: MerchantRow; terms: MoneyTerms }>()

const percentLimits = { min: 0, max: 100, decimals: 2 }

const form = reactive(formOf(terms))
const saving = useTermsEditing(merchant.id, terms, form)
</script>

<template>
  <FormDialog :title="t('termsTitle', { name: merchant.name })" :model="form" :saving="saving">
    <NumberField v-model="form.commissionBps" class="whole-on-phone" :label="t('commissionPercent')" prop="commissionBps" :limits="percentLimits">
      <span class="console-note">{{ t('commissionHint', { rate: formatRate(terms.siteCommissionBps) }) }}</span>
    </NumberField>
    <ElFormItem class="whole-on-phone" :label="t('subMerchant')" prop="subMerchant">
      <ElInput v-model="form.subMerchant" maxlength="32" inputmode="numeric" />
      <span class="console-note">{{ t('subMerchantHint') }}</span>
    </ElFormItem>
    <ElFormItem class="whole-on-phone" :label="t('accountName')" prop="accountName"><ElInput v-model="form.accountName" maxlength="128" /></ElFormItem>
    <ElFormItem class="whole-on-phone" :label="t('bankName')" prop="bankName"><ElInput v-model="form.bankName" maxlength="64" /></ElFormItem>
    <ElFormItem class="whole" :label="t('accountNumber')" prop="accountNumber">
      <ElInput v-model="form.accountNumber" maxlength="40" inputmode="numeric" />
      <span class="console-note">{{ t('accountHint') }}</span>
    </ElFormItem>
    <ReasonField v-model="form.reason" />
  </FormDialog>
</template>
