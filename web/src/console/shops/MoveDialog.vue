<script setup lang="ts">
import { ElFormItem, ElRadioButton, ElRadioGroup } from 'element-plus'
import { reactive } from 'vue'
import { api, send } from '@/shared/api/client'
import MerchantPicker from '../merchants/MerchantPicker.vue'
import FormDialog from '../parts/FormDialog.vue'
import ReasonField from '../parts/ReasonField.vue'
import { requiredChoice } from '../parts/rules'
import { useSetting } from '../parts/saving'
import type { ShopRow } from '../types'
import { t } from './texts'

const { shop } = defineProps<{ shop: ShopRow }>()

const targets = ['otherMerchant', 'ownMerchant'] as const

const form = reactive<{ target: (typeof targets)[number]; merchantId?: number; reason: string }>({ target: 'otherMerchant', merchantId: undefined, reason: '' })
const saving = useSetting(form, ({ target, merchantId, reason }) => {
  const body = { merchantId: target === 'otherMerchant' ? merchantId : undefined, reason }
  return send(api.PUT('/admin/shops/{id}/merchant', { params: { path: { id: shop.id } }, body }))
})
</script>

<template>
  <FormDialog :title="t('moveTitle', { name: shop.name })" :model="form" :saving="saving" :save-text="t('move')">
    <ElFormItem v-if="shop.merchantId" class="whole" :label="t('moveTo')" prop="target">
      <ElRadioGroup v-model="form.target">
        <ElRadioButton v-for="target in targets" :key="target" :value="target">{{ t(target) }}</ElRadioButton>
      </ElRadioGroup>
    </ElFormItem>
    <p class="console-caution whole" role="status">{{ t(`${form.target}Effect`) }}</p>
    <ElFormItem v-if="form.target === 'otherMerchant'" class="whole" :label="t('merchant')" prop="merchantId" :rules="requiredChoice()">
      <MerchantPicker v-model="form.merchantId" :except="shop.merchantId" />
    </ElFormItem>
    <ReasonField v-model="form.reason" />
  </FormDialog>
</template>
