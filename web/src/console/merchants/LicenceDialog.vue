<script setup lang="ts">
import { ElFormItem, ElInput, type FormRules } from 'element-plus'
import { computed, reactive, ref } from 'vue'
import { api, send } from '@/shared/api/client'
import { splitPictures } from '@/shared/pictures'
import PictureUploader from '@/shared/PictureUploader.vue'
import { isAdmin } from '@/shared/session'
import FormDialog from '../parts/FormDialog.vue'
import { requiredText } from '../parts/rules'
import { useSetting } from '../parts/saving'
import type { Licence, MerchantRow } from '../types'
import { t } from './texts'

const { merchant } = defineProps<{ merchant: MerchantRow }>()

// An owner goes on from what they last sent. An admin's save acts at once, and must not approve that unnoticed.
const start = isAdmin.value ? merchant.licence : (merchant.pendingLicence ?? merchant.licence)
const form = reactive<Required<Licence>>({ legalName: '', creditCode: '', licenceImage: '', licenceUntil: '', ...start })
const rules: FormRules = { legalName: requiredText(), creditCode: requiredText(), licenceImage: requiredText() }
const pictures = computed<string[]>({ get: () => splitPictures(form.licenceImage), set: ([uploaded = '']) => (form.licenceImage = uploaded) })
const uploading = ref(false)

const saving = useSetting(form, (typed) => {
  const licence = { ...typed, creditCode: typed.creditCode.toUpperCase(), licenceUntil: typed.licenceUntil || undefined }
  return send(api.PUT('/admin/merchants/{id}/licence', { params: { path: { id: merchant.id } }, body: { licence } }))
})
</script>

<template>
  <FormDialog :title="t('licenceTitle', { name: merchant.name })" :model="form" :rules="rules" :saving="saving" :uploading="uploading" :save-text="isAdmin ? undefined : t('submit')">
    <p v-if="!isAdmin" class="console-caution whole">{{ t('licenceWaits') }}</p>
    <ElFormItem class="whole" :label="t('legalName')" prop="legalName"><ElInput v-model="form.legalName" maxlength="128" /></ElFormItem>
    <ElFormItem class="whole-on-phone" :label="t('creditCode')" prop="creditCode">
      <ElInput v-model="form.creditCode" maxlength="32" autocapitalize="characters" />
      <span class="console-note">{{ t('creditCodeHint') }}</span>
    </ElFormItem>
    <ElFormItem class="whole-on-phone" :label="t('licenceUntil')" prop="licenceUntil">
      <ElInput v-model="form.licenceUntil" type="date" max="2999-12-31" />
      <span class="console-note">{{ t('licenceUntilHint') }}</span>
    </ElFormItem>
    <ElFormItem class="whole" :label="t('licenceImage')" prop="licenceImage">
      <PictureUploader v-model="pictures" v-model:busy="uploading" :max="1" />
    </ElFormItem>
  </FormDialog>
</template>
