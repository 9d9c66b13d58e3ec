<!-- An admin gives a shop any other status. Its owner can only close it. -->
<script setup lang="ts">
import { ElFormItem, ElRadioButton, ElRadioGroup } from 'element-plus'
import { reactive } from 'vue'
import { api, send } from '@/shared/api/client'
import { isAdmin } from '@/shared/session'
import FormDialog from '../parts/FormDialog.vue'
import ReasonField from '../parts/ReasonField.vue'
import { useSetting } from '../parts/saving'
import type { ShopRow } from '../types'
import { type ShopStatus, shopStatuses, statusEffect } from './status'
import { t } from './texts'

const { shop } = defineProps<{ shop: Pick<ShopRow, 'id' | 'name' | 'status'> }>()

const verbs = { open: 'reopen', suspended: 'suspend', closed: 'close' } as const
const seenStatus = shop.status
const choices = shopStatuses.filter((status) => status !== shop.status)
const mildest: ShopStatus = shop.status === 'open' ? 'suspended' : 'open'

const form = reactive<{ status: ShopStatus; reason: string }>({ status: isAdmin.value ? mildest : 'closed', reason: '' })
const saving = useSetting(form, ({ status, reason }) => {
  const params = { path: { id: shop.id } }
  return isAdmin.value
    ? send(api.PUT('/admin/shops/{id}/status', { params, body: { status, reason, seenStatus } }))
    : send(api.PUT('/shop/{id}/closed', { params, body: { reason } }))
})
</script>

<template>
  <FormDialog :title="t(isAdmin ? 'statusTitle' : 'closeTitle', { name: shop.name })" :model="form" :saving="saving" :save-text="t(verbs[form.status])">
    <ElFormItem v-if="isAdmin" class="whole" :label="t('changeTo')" prop="status">
      <ElRadioGroup v-model="form.status">
        <ElRadioButton v-for="choice in choices" :key="choice" :value="choice">{{ t(verbs[choice]) }}</ElRadioButton>
      </ElRadioGroup>
    </ElFormItem>
    <p class="console-caution whole" role="status">{{ statusEffect(form.status) }} {{ isAdmin ? '' : t('adminReopens') }}</p>
    <ReasonField v-model="form.reason" :hint="t('statusReasonHint')" />
  </FormDialog>
</template>
