<script setup lang="ts">
import { ElFormItem, ElInput, ElOption, ElSelect, type FormRules } from 'element-plus'
import { computed, reactive, ref } from 'vue'
import { api, send } from '@/shared/api/client'
import type { ShopType } from '@/shared/api/types'
import { coordinateLimits } from '@/shared/numbers'
import { splitPictures } from '@/shared/pictures'
import PictureUploader from '@/shared/PictureUploader.vue'
import { previewShop } from '@/shared/previewShop'
import { isAdmin } from '@/shared/session'
import { shopTypeName } from '@/shared/shopTypes'
import FormDialog from '../parts/FormDialog.vue'
import HoursField from '../parts/HoursField.vue'
import NumberField from '../parts/NumberField.vue'
import { requiredChoice, requiredText } from '../parts/rules'
import { type Saving, useCreation, useEditing } from '../parts/saving'
import { showValue, type Value } from '../parts/values'
import { words } from '../texts'
import type { ShopRow } from '../types'
import { formOf, patchOf, type ShopForm } from './form'
import NewShopDuplicates from './NewShopDuplicates.vue'
import { t } from './texts'

const { shop, types } = defineProps<{ shop?: ShopRow; types: ShopType[] }>()

const priceLimits = { min: 0, max: 1_000_000, decimals: 0 }

const form = reactive(formOf(shop))
const rules: FormRules = { name: requiredText(), typeId: requiredChoice(), address: requiredText() }
const pictures = computed<string[]>({ get: () => splitPictures(form.images), set: (list) => (form.images = list.join(',')) })
const uploading = ref(false)

function create(sent: ShopForm, requestId: string): Promise<unknown> {
  return send(api.POST('/shop', { body: { ...sent, typeId: Number(sent.typeId), x: Number(sent.x), y: Number(sent.y), requestId } }))
}

function show(member: string, value: Value): string {
  const type = member === 'typeId' && types.find(({ id }) => id === value)
  return type ? shopTypeName(type) : showValue(member, value)
}

function editing({ id, revision }: ShopRow): Saving {
  return useEditing<ShopForm>(form, {
    revision,
    change: (changes, revision) => send(api.PUT('/shop', { body: { ...patchOf(changes), id, revision } })),
    reload: () => previewShop(id).then((latest) => ({ values: formOf(latest), revision: latest.revision })),
    show,
  })
}

const saving = shop ? editing(shop) : useCreation(form, { keepAs: 'shop', create })
</script>

<template>
  <FormDialog :title="t(shop ? 'edit' : 'create')" :model="form" :rules="rules" :saving="saving" :uploading="uploading">
    <ElFormItem class="whole-on-phone" :label="words('name')" prop="name">
      <ElInput v-model="form.name" maxlength="128" />
      <span v-if="!isAdmin" class="console-note">{{ t('renameWaits') }}</span>
    </ElFormItem>
    <ElFormItem :label="t('type')" prop="typeId">
      <ElSelect v-model="form.typeId">
        <ElOption v-for="type in types" :key="type.id" :value="type.id" :label="shopTypeName(type)" />
      </ElSelect>
    </ElFormItem>
    <ElFormItem :label="t('area')" prop="area"><ElInput v-model="form.area" maxlength="128" /></ElFormItem>
    <ElFormItem class="whole-on-phone" :label="t('address')" prop="address"><ElInput v-model="form.address" maxlength="255" /></ElFormItem>
    <NumberField v-model="form.x" :label="t('longitude')" prop="x" :limits="coordinateLimits.x" required />
    <NumberField v-model="form.y" :label="t('latitude')" prop="y" :limits="coordinateLimits.y" required />
    <p class="console-note whole">{{ t('coordinates') }}</p>
    <NewShopDuplicates v-if="!shop" :form="form" />
    <ElFormItem :label="t('phone')" prop="phone">
      <ElInput v-model="form.phone" maxlength="128" />
      <span class="console-note">{{ t('phoneHint') }}</span>
    </ElFormItem>
    <NumberField v-model="form.avgPrice" :label="t('avgPrice')" prop="avgPrice" :limits="priceLimits" />
    <HoursField v-model="form.openHours" :label="t('openHours')" prop="openHours" kind="shop" />
    <ElFormItem class="whole" :label="t('pictures')">
      <PictureUploader v-model="pictures" v-model:busy="uploading" />
      <span class="console-note">{{ t('picturesHint') }}</span>
    </ElFormItem>
  </FormDialog>
</template>
