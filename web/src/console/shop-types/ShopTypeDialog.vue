<script setup lang="ts">
import { ElFormItem, ElInput } from 'element-plus'
import { computed, reactive, ref } from 'vue'
import { api, ApiError, dataOf, send } from '@/shared/api/client'
import type { Version } from '@/shared/api/edit'
import type { ShopType } from '@/shared/api/types'
import { shopTypeIcon } from '@/shared/pictures'
import PictureUploader from '@/shared/PictureUploader.vue'
import { common } from '@/shared/texts'
import FormDialog from '../parts/FormDialog.vue'
import NumberField from '../parts/NumberField.vue'
import { requiredText } from '../parts/rules'
import { type Saving, useCreation, useEditing } from '../parts/saving'
import { words } from '../texts'
import { t } from './texts'

const { type, nextSort } = defineProps<{ type?: ShopType; nextSort: number }>()

type TypeForm = Pick<ShopType, 'name' | 'icon'> & { sort?: number }

const sortLimits = { min: 0, max: 9999, decimals: 0 }

const formOf = ({ name, sort, icon }: ShopType): TypeForm => ({ name, sort, icon })
const form = reactive<TypeForm>(type ? formOf(type) : { name: '', sort: nextSort, icon: '' })
const pictures = computed<string[]>({
  get: () => (form.icon ? [shopTypeIcon(form.icon)] : []),
  // The stock pages put /imgs in front of an icon themselves.
  set: ([uploaded = '']) => (form.icon = uploaded.replace(/^\/imgs/, '')),
})
const uploading = ref(false)

async function reload(): Promise<Version<TypeForm>> {
  const latest = (await dataOf(api.GET('/shop-type/list'))).find(({ id }) => id === type?.id)
  if (!latest) throw new ApiError('not_found', common('notFound'), 200)
  return { values: formOf(latest), revision: latest.revision }
}

function editing({ id, revision }: ShopType): Saving {
  return useEditing<TypeForm>(form, {
    revision,
    change: (changes, revision) => send(api.PUT('/shop-type/{id}', { params: { path: { id } }, body: { ...changes, revision } })),
    reload,
  })
}

function create(sent: TypeForm, requestId: string): Promise<unknown> {
  return send(api.POST('/shop-type', { body: { ...sent, requestId } }))
}

const saving = type ? editing(type) : useCreation(form, { keepAs: 'shopType', create })
</script>

<template>
  <FormDialog :title="t(type ? 'edit' : 'create')" :model="form" :rules="{ name: requiredText() }" :saving="saving" :uploading="uploading">
    <ElFormItem :label="words('name')" prop="name"><ElInput v-model="form.name" maxlength="32" /></ElFormItem>
    <NumberField v-model="form.sort" :label="t('sort')" prop="sort" :limits="sortLimits" required />
    <ElFormItem class="whole" :label="t('icon')">
      <PictureUploader v-model="pictures" v-model:busy="uploading" :max="1" />
      <span class="console-note">{{ t('iconHint') }}</span>
    </ElFormItem>
  </FormDialog>
</template>
