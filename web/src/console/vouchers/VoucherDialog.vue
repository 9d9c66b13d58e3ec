<!-- Publishes a voucher of that kind, or edits the one given. -->
<script setup lang="ts">
import { ElCheckbox, ElFormItem, ElInput, ElInputNumber } from 'element-plus'
import { reactive } from 'vue'
import { api, dataOf, send } from '@/shared/api/client'
import { toSiteTime, useServerNow } from '@/shared/clock'
import { formatDateTime } from '@/shared/format'
import { isAdmin, ownShops } from '@/shared/session'
import FormDialog from '../parts/FormDialog.vue'
import ShopPicker from '../parts/ShopPicker.vue'
import { words } from '../texts'
import type { VoucherRow } from '../types'
import { defaultsFor, formOf, maxBuckets, maxStock, termsOf } from './form'
import { rulesFor } from './formRules'
import { t } from './texts'

const { kind, shopId, voucher } = defineProps<{ kind: VoucherRow['kind']; shopId?: number; voucher?: VoucherRow }>()
const emit = defineEmits<{ saved: [id: number] }>()

const maxYuan = 1_000_000
const minutesInYear = 525_600
const timeFields = ['beginTime', 'endTime', 'useFrom', 'useUntil'] as const

const now = useServerNow(1000)
const onlyShop = !isAdmin.value && ownShops.value.length === 1 ? ownShops.value[0]?.shopId : undefined
const hasBuckets = kind === 'flash' && !voucher && isAdmin.value
const form = reactive(formOf(voucher ?? { ...defaultsFor(kind), shopId: shopId ?? onlyShop }))
const rules = rulesFor(form, kind, voucher)

function publish(): Promise<number> {
  const body = { ...termsOf(form), shopId: Number(form.shopId) }
  if (kind === 'plain') return dataOf(api.POST('/voucher', { body }))
  return dataOf(api.POST('/voucher/seckill', { body: { ...body, stock: form.stock, buckets: form.buckets ?? undefined } }))
}

async function save(): Promise<void> {
  if (voucher) await send(api.PUT('/voucher/{id}', { params: { path: { id: voucher.id } }, body: termsOf(form, voucher) }))
  emit('saved', voucher?.id ?? (await publish()))
}
</script>

<template>
  <FormDialog
    :title="t(voucher ? 'edit' : kind === 'flash' ? 'createFlash' : 'createPlain')"
    :model="form"
    :rules="rules"
    :save="save"
    :save-text="voucher ? undefined : t('publish')"
  >
    <p v-if="voucher" class="console-note whole">{{ voucher.shopName }} · {{ t('buyersKeepTerms') }}</p>
    <ElFormItem v-else class="whole" :label="words('shop')" prop="shopId"><ShopPicker v-model="form.shopId" /></ElFormItem>
    <ElFormItem class="whole-on-phone" :label="t('title')" prop="title"><ElInput v-model="form.title" maxlength="255" /></ElFormItem>
    <ElFormItem class="whole-on-phone" :label="t('subTitle')"><ElInput v-model="form.subTitle" maxlength="255" /></ElFormItem>
    <ElFormItem :label="t('payValue')" prop="price">
      <ElInputNumber v-model="form.price" :min="0" :max="maxYuan" :precision="2" :controls="false" />
    </ElFormItem>
    <ElFormItem :label="t('actualValue')" prop="value">
      <ElInputNumber v-model="form.value" :min="0.01" :max="maxYuan" :precision="2" :controls="false" />
    </ElFormItem>
    <!-- The browser's own picker, because ElDatePicker reads "now" and "today" in the browser's zone. -->
    <ElFormItem v-for="field in timeFields" :key="field" class="whole-on-phone" :label="t(field)" :prop="field">
      <ElInput v-model="form[field]" type="datetime-local" max="2999-12-31T23:59" />
    </ElFormItem>
    <p class="console-note whole">{{ t('siteTime', { now: formatDateTime(toSiteTime(now)) }) }}</p>
    <ElFormItem v-if="kind === 'plain'" class="whole-on-phone" :label="t('limitPerUser')">
      <ElInputNumber v-model="form.limitPerUser" :min="1" :max="1_000_000" :precision="0" :controls="false" :placeholder="t('noLimit')" />
    </ElFormItem>
    <ElFormItem v-else-if="!voucher" class="whole-on-phone" :label="t('stock')" prop="stock">
      <ElInputNumber v-model="form.stock" :min="1" :max="maxStock" :precision="0" controls-position="right" />
    </ElFormItem>
    <ElFormItem class="whole-on-phone" :label="t('holdMinutes')">
      <ElInputNumber v-model="form.holdMinutes" :min="1" :max="minutesInYear" :precision="0" :controls="false" :placeholder="t('heldToTheEnd')" />
    </ElFormItem>
    <ElCheckbox v-if="kind === 'flash'" v-model="form.newCustomersOnly" class="whole">
      {{ t('newCustomersOnly') }}<span class="console-note">{{ t('newCustomersHint') }}</span>
    </ElCheckbox>
    <ElFormItem :class="hasBuckets ? 'whole-on-phone' : 'whole'" :label="t('rules')"><ElInput v-model="form.rules" type="textarea" :rows="2" maxlength="1024" /></ElFormItem>
    <ElFormItem v-if="hasBuckets" class="whole-on-phone" :label="t('buckets')">
      <ElInputNumber v-model="form.buckets" :min="1" :max="maxBuckets" :precision="0" :controls="false" placeholder="1" />
      <span class="console-note">{{ t('bucketsHint', { max: maxBuckets }) }}</span>
    </ElFormItem>
  </FormDialog>
</template>

<style scoped>
.el-checkbox { height: auto; margin: 0 0 14px; white-space: normal; }
</style>
