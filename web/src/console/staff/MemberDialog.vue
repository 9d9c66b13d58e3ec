<script setup lang="ts">
import { ElCheckbox, ElCheckboxGroup, ElFormItem, ElInput } from 'element-plus'
import { reactive } from 'vue'
import { api, ApiError, dataOf } from '@/shared/api/client'
import { phoneOf } from '@/shared/digits'
import FormDialog from '../parts/FormDialog.vue'
import { requiredText } from '../parts/rules'
import { useCreation } from '../parts/saving'
import type { Branch, Member } from '../types'
import { t } from './texts'

const { shopId, role, team } = defineProps<{ shopId: number; role: Member['role']; team: Member[]; otherBranches: Branch[] }>()

const form = reactive({ phone: '', shopIds: [] as number[] })
const verb = role === 'owner' ? 'addOwner' : 'addCashier'

/** The server changes nothing for such a person, and succeeds. */
function hasPost(member: Member, shopIds: number[]): boolean {
  return member.role === 'owner' || (role === 'cashier' && shopIds.every((id) => member.shopIds.includes(id)))
}

async function create({ phone, shopIds }: typeof form, requestId: string): Promise<void> {
  const body = { phone: phoneOf(phone) || phone, role, shopIds, requestId }
  const userId = await dataOf(api.POST('/shop/{id}/staff', { params: { path: { id: shopId } }, body }))
  const known = team.find((member) => member.userId === userId && hasPost(member, shopIds))
  if (known) throw new ApiError('already_staff', t('alreadyHere', { name: known.nickName }), 200, 'phone')
}

const saving = useCreation(form, { keepAs: `${role}.${shopId}`, create })
</script>

<template>
  <FormDialog :title="t(verb)" :model="form" :rules="{ phone: requiredText() }" :saving="saving" :refused-as="{ phone: 'mobile' }" :save-text="t(verb)">
    <p v-if="role === 'owner'" class="console-caution whole">{{ t('ownerEffect') }}</p>
    <ElFormItem class="whole" :label="t('phone')" prop="phone">
      <ElInput v-model="form.phone" type="tel" maxlength="32" />
      <span class="console-note">{{ t('phoneHint') }}</span>
    </ElFormItem>
    <ElFormItem v-if="role === 'cashier' && otherBranches.length > 0" class="whole" :label="t('alsoAt')" prop="shopIds">
      <ElCheckboxGroup v-model="form.shopIds">
        <ElCheckbox v-for="{ id, name } in otherBranches" :key="id" :value="id">{{ name }}</ElCheckbox>
      </ElCheckboxGroup>
      <span class="console-note">{{ t('alsoAtHint') }}</span>
    </ElFormItem>
  </FormDialog>
</template>
