<script setup lang="ts">
import { ElFormItem, ElInput, ElInputNumber, type FormRules } from 'element-plus'
import { reactive } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import { fromSiteTime, serverNow, toSiteTime, useServerNow } from '@/shared/clock'
import { formatDateTime } from '@/shared/format'
import FormDialog from '../parts/FormDialog.vue'
import { requiredNumber, requiredText, ruleThat } from '../parts/rules'
import ShopPicker from '../parts/ShopPicker.vue'
import { words } from '../texts'
import type { VoucherRow } from '../types'
import { t } from './texts'

const { kind, shopId } = defineProps<{ kind: VoucherRow['kind']; shopId?: number }>()
const emit = defineEmits<{ saved: [id: number] }>()

const defaultLengthMs = 2 * 60 * 60 * 1000
const maxYuan = 1_000_000
const maxStock = 100_000_000

const toMinute = (epochMs: number): string => toSiteTime(epochMs).slice(0, 16)
const toFen = (yuan?: number): number => Math.round(Number(yuan) * 100)

const now = useServerNow(1000)
const form = reactive({
  shopId,
  title: '',
  subTitle: '',
  rules: '',
  price: undefined as number | undefined,
  value: undefined as number | undefined,
  stock: 100,
  begin: toMinute(serverNow()),
  end: toMinute(serverNow() + defaultLengthMs),
})
const rules: FormRules = {
  shopId: requiredNumber(),
  title: requiredText(),
  price: [requiredNumber(), ruleThat(() => (form.price ?? 0) <= (form.value ?? Infinity), t('priceTooHigh'))],
  value: requiredNumber(),
  stock: requiredNumber(),
  begin: requiredText(),
  end: [requiredText(), ruleThat(() => form.end > form.begin && fromSiteTime(form.end) > serverNow(), t('endTooEarly'))],
}

async function save(): Promise<void> {
  const voucher = {
    shopId: Number(form.shopId),
    title: form.title.trim(),
    subTitle: form.subTitle.trim() || undefined,
    rules: form.rules.trim() || undefined,
    payValue: toFen(form.price),
    actualValue: toFen(form.value),
  }
  const sale = { ...voucher, stock: form.stock, beginTime: `${form.begin}:00`, endTime: `${form.end}:00` }
  const call = kind === 'flash' ? api.POST('/voucher/seckill', { body: sale }) : api.POST('/voucher', { body: voucher })
  emit('saved', await dataOf(call))
}
</script>

<template>
  <FormDialog :title="t(kind === 'flash' ? 'createFlash' : 'createPlain')" :model="form" :rules="rules" :save="save" :save-text="t('publish')">
    <ElFormItem class="whole" :label="words('shop')" prop="shopId"><ShopPicker v-model="form.shopId" /></ElFormItem>
    <ElFormItem class="whole-on-phone" :label="t('title')" prop="title"><ElInput v-model="form.title" maxlength="255" /></ElFormItem>
    <ElFormItem class="whole-on-phone" :label="t('subTitle')"><ElInput v-model="form.subTitle" maxlength="255" /></ElFormItem>
    <ElFormItem :label="t('payValue')" prop="price">
      <ElInputNumber v-model="form.price" :min="0" :max="maxYuan" :precision="2" :controls="false" />
    </ElFormItem>
    <ElFormItem :label="t('actualValue')" prop="value">
      <ElInputNumber v-model="form.value" :min="0.01" :max="maxYuan" :precision="2" :controls="false" />
    </ElFormItem>
    <template v-if="kind === 'flash'">
      <ElFormItem class="whole" :label="t('stock')" prop="stock">
        <ElInputNumber v-model="form.stock" :min="1" :max="maxStock" :precision="0" controls-position="right" />
      </ElFormItem>
      <!-- The browser's own picker, because ElDatePicker reads "now" and "today" in the browser's zone. -->
      <ElFormItem class="whole-on-phone" :label="t('beginTime')" prop="begin"><ElInput v-model="form.begin" type="datetime-local" /></ElFormItem>
      <ElFormItem class="whole-on-phone" :label="t('endTime')" prop="end"><ElInput v-model="form.end" type="datetime-local" /></ElFormItem>
      <p class="console-note whole">{{ t('siteTime', { now: formatDateTime(toSiteTime(now)) }) }}</p>
    </template>
    <ElFormItem class="whole" :label="t('rules')"><ElInput v-model="form.rules" type="textarea" :rows="3" maxlength="1024" /></ElFormItem>
  </FormDialog>
</template>
