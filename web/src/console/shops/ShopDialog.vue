<script setup lang="ts">
import { ElFormItem, ElInput, ElInputNumber, ElOption, ElSelect, type FormRules } from 'element-plus'
import { reactive, ref } from 'vue'
import { api, send } from '@/shared/api/client'
import type { ShopType } from '@/shared/api/types'
import { splitPictures } from '@/shared/pictures'
import PictureUploader from '@/shared/PictureUploader.vue'
import { shopTypeName } from '@/shared/shopTypes'
import { site } from '@/shared/site'
import FormDialog from '../parts/FormDialog.vue'
import { requiredNumber, requiredText } from '../parts/rules'
import { words } from '../texts'
import type { ShopRow } from '../types'
import { t } from './texts'

const { shop, types } = defineProps<{ shop?: ShopRow; types: ShopType[] }>()
const emit = defineEmits<{ saved: [] }>()

const form = reactive({
  name: shop?.name ?? '',
  typeId: shop?.typeId,
  area: shop?.area ?? '',
  address: shop?.address ?? '',
  x: shop?.x ?? site().x,
  y: shop?.y ?? site().y,
  phone: shop?.phone ?? '',
  openHours: shop?.openHours ?? '',
  avgPrice: shop?.avgPrice,
})
const rules: FormRules = {
  name: requiredText(),
  typeId: requiredNumber(),
  address: requiredText(),
  x: requiredNumber(),
  y: requiredNumber(),
}
const pictures = ref<string[]>(splitPictures(shop?.images ?? ''))
const uploading = ref(false)

async function save(): Promise<void> {
  const body = {
    ...form,
    name: form.name.trim(),
    address: form.address.trim(),
    typeId: Number(form.typeId),
    // An edit keeps what it leaves out, and zero takes the price away.
    avgPrice: form.avgPrice ?? 0,
    images: pictures.value.join(','),
  }
  if (shop) await send(api.PUT('/shop', { body: { ...body, id: shop.id } }))
  else await send(api.POST('/shop', { body }))
  emit('saved')
}
</script>

<template>
  <FormDialog :title="t(shop ? 'edit' : 'create')" :model="form" :rules="rules" :save="save" :uploading="uploading">
    <ElFormItem class="whole-on-phone" :label="words('name')" prop="name"><ElInput v-model="form.name" maxlength="128" /></ElFormItem>
    <ElFormItem :label="t('type')" prop="typeId">
      <ElSelect v-model="form.typeId">
        <ElOption v-for="type in types" :key="type.id" :value="type.id" :label="shopTypeName(type)" />
      </ElSelect>
    </ElFormItem>
    <ElFormItem :label="t('area')"><ElInput v-model="form.area" maxlength="128" /></ElFormItem>
    <ElFormItem class="whole-on-phone" :label="t('address')" prop="address"><ElInput v-model="form.address" maxlength="255" /></ElFormItem>
    <ElFormItem :label="t('longitude')" prop="x">
      <ElInputNumber v-model="form.x" :min="-180" :max="180" :step="0.0001" :precision="6" :controls="false" />
    </ElFormItem>
    <ElFormItem :label="t('latitude')" prop="y">
      <ElInputNumber v-model="form.y" :min="-85" :max="85" :step="0.0001" :precision="6" :controls="false" />
    </ElFormItem>
    <p class="console-note whole">{{ t('coordinates') }}</p>
    <ElFormItem :label="t('phone')"><ElInput v-model="form.phone" type="tel" maxlength="32" /></ElFormItem>
    <ElFormItem :label="t('avgPrice')">
      <ElInputNumber v-model="form.avgPrice" :min="0" :max="1000000" :precision="0" :controls="false" />
    </ElFormItem>
    <ElFormItem class="whole" :label="t('openHours')">
      <ElInput v-model="form.openHours" maxlength="64" placeholder="11:00-14:00,17:00-21:00" />
      <span class="console-note">{{ t('openHoursHint') }}</span>
    </ElFormItem>
    <ElFormItem class="whole" :label="t('pictures')">
      <PictureUploader v-model="pictures" v-model:busy="uploading" />
      <span class="console-note">{{ t('picturesHint') }}</span>
    </ElFormItem>
  </FormDialog>
</template>
