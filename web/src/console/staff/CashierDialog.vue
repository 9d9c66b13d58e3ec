<script setup lang="ts">
import { ElFormItem, ElInput } from 'element-plus'
import { reactive } from 'vue'
import { api, ApiError, dataOf } from '@/shared/api/client'
import { phoneOf } from '@/shared/digits'
import FormDialog from '../parts/FormDialog.vue'
import { requiredText } from '../parts/rules'
import { useCreation } from '../parts/saving'
import type { Member } from '../types'
import { t } from './texts'

const { shopId, team } = defineProps<{ shopId: number; team: Member[] }>()

const form = reactive({ phone: '' })

async function create({ phone }: typeof form, requestId: string): Promise<void> {
  const body = { phone: phoneOf(phone) || phone, requestId }
  const userId = await dataOf(api.POST('/shop/{id}/staff', { params: { path: { id: shopId } }, body }))
  // For someone who is on the team, the server changes nothing and succeeds.
  const known = team.find((member) => member.userId === userId)
  if (known) throw new ApiError('already_staff', t('alreadyHere', { name: known.nickName }), 200, 'phone')
}

const saving = useCreation(form, { keepAs: `cashier.${shopId}`, create })
</script>

<template>
  <FormDialog :title="t('add')" :model="form" :rules="{ phone: requiredText() }" :saving="saving" :refused-as="{ phone: 'mobile' }" :save-text="t('add')">
    <ElFormItem class="whole" :label="t('phone')" prop="phone">
      <ElInput v-model="form.phone" type="tel" maxlength="32" />
      <span class="console-note">{{ t('phoneHint') }}</span>
    </ElFormItem>
  </FormDialog>
</template>
