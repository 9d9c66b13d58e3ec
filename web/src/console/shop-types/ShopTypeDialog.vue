<script setup lang="ts">
import { ElFormItem, ElInput, ElInputNumber, type FormRules } from 'element-plus'
import { reactive, ref } from 'vue'
import { api, send } from '@/shared/api/client'
import type { ShopType } from '@/shared/api/types'
import { shopTypeIcon } from '@/shared/pictures'
import PictureUploader from '@/shared/PictureUploader.vue'
import FormDialog from '../parts/FormDialog.vue'
import { requiredNumber, requiredText } from '../parts/rules'
import { words } from '../texts'
import { t } from './texts'

const { type, nextSort } = defineProps<{ type?: ShopType; nextSort: number }>()
const emit = defineEmits<{ saved: [] }>()

const form = reactive({ name: type?.name ?? '', sort: type?.sort ?? nextSort })
const rules: FormRules = { name: requiredText(), sort: requiredNumber() }
const pictures = ref<string[]>(type?.icon ? [shopTypeIcon(type.icon)] : [])
const uploading = ref(false)

// The stock pages put /imgs in front of an icon themselves.
function storedIcon(): string {
  const [shown = ''] = pictures.value
  return type && shown === shopTypeIcon(type.icon) ? type.icon : shown.replace(/^\/imgs/, '')
}

async function save(): Promise<void> {
  const body = { name: form.name.trim(), sort: form.sort, icon: storedIcon() }
  if (type) await send(api.PUT('/shop-type/{id}', { params: { path: { id: type.id } }, body }))
  else await send(api.POST('/shop-type', { body }))
  emit('saved')
}
</script>

<template>
  <FormDialog :title="t(type ? 'edit' : 'create')" :model="form" :rules="rules" :save="save" :uploading="uploading">
    <ElFormItem :label="words('name')" prop="name"><ElInput v-model="form.name" maxlength="32" /></ElFormItem>
    <ElFormItem :label="t('sort')" prop="sort">
      <ElInputNumber v-model="form.sort" :min="0" :max="9999" :precision="0" controls-position="right" />
    </ElFormItem>
    <ElFormItem class="whole" :label="t('icon')">
      <PictureUploader v-model="pictures" v-model:busy="uploading" :max="1" />
      <span class="console-note">{{ t('iconHint') }}</span>
    </ElFormItem>
  </FormDialog>
</template>
