<!-- Publishes a voucher of that kind, or edits the one given. -->
<script setup lang="ts">
import { ElCheckbox, ElFormItem, ElInput } from 'element-plus'
import { reactive } from 'vue'
import { api, dataOf, send } from '@/shared/api/client'
import { toSiteTime, useServerNow } from '@/shared/clock'
import { formatDateTime, formatMoney } from '@/shared/format'
import { isAdmin, ownShops } from '@/shared/session'
import FormDialog from '../parts/FormDialog.vue'
import NumberField from '../parts/NumberField.vue'
import { type Saving, useCreation, useEditing } from '../parts/saving'
import ShopPicker from '../parts/ShopPicker.vue'
import { showValue } from '../parts/values'
import { words } from '../texts'
import type { VoucherRow } from '../types'
import { bodyOf, defaultsFor, limits, patchOf, type Terms, termsOf, timeFields, toFen, type VoucherForm } from './form'
import { rulesFor } from './formRules'
import { t } from './texts'

const { kind, shopId, voucher } = defineProps<{ kind: VoucherRow['kind']; shopId?: number; voucher?: VoucherRow }>()
const emit = defineEmits<{ published: [id: number] }>()

const now = useServerNow(1000)
const onlyShop = !isAdmin.value && ownShops.value.length === 1 ? ownShops.value[0]?.shopId : undefined
const hasBuckets = kind === 'flash' && !voucher && isAdmin.value
const form = reactive<VoucherForm>(voucher ? termsOf(voucher) : { ...termsOf(defaultsFor(kind)), shopId: shopId ?? onlyShop, stock: 100 })
const rules = rulesFor(form, kind, voucher)

function publish(sent: VoucherForm, requestId: string): Promise<number> {
  const body = { ...bodyOf(sent), shopId: Number(sent.shopId), requestId }
  if (kind === 'plain') return dataOf(api.POST('/voucher', { body }))
  return dataOf(api.POST('/voucher/seckill', { body: { ...body, stock: Number(sent.stock), buckets: sent.buckets } }))
}

function editing({ id, revision }: VoucherRow): Saving {
  const params = { path: { id } }
  return useEditing<Terms>(form, {
    revision,
    change: (changes, revision) => send(api.PATCH('/voucher/{id}', { params, body: { ...patchOf(changes), revision } })),
    reload: () => dataOf(api.GET('/admin/vouchers/{id}', { params })).then((latest) => ({ values: termsOf(latest), revision: latest.revision })),
    show: (member, value) => (member === 'payValue' || member === 'actualValue' ? formatMoney(toFen(Number(value))) : showValue(member, value)),
  })
}

const saving = voucher ? editing(voucher) : useCreation(form, { keepAs: `voucher.${kind}`, create: publish, onSaved: (id) => emit('published', id) })
</script>

<template>
  <FormDialog
    :title="t(voucher ? 'edit' : kind === 'flash' ? 'createFlash' : 'createPlain')"
    :model="form"
    :rules="rules"
    :saving="saving"
    :save-text="voucher ? undefined : t('publish')"
  >
    <p v-if="voucher" class="console-note whole">{{ voucher.shopName }} · {{ t('buyersKeepTerms') }}</p>
    <ElFormItem v-else class="whole" :label="words('shop')" prop="shopId"><ShopPicker v-model="form.shopId" /></ElFormItem>
    <ElFormItem class="whole-on-phone" :label="t('title')" prop="title"><ElInput v-model="form.title" maxlength="255" /></ElFormItem>
    <ElFormItem class="whole-on-phone" :label="t('subTitle')" prop="subTitle"><ElInput v-model="form.subTitle" maxlength="255" /></ElFormItem>
    <NumberField v-model="form.payValue" :label="t('payValue')" prop="payValue" :limits="limits.payValue" required />
    <NumberField v-model="form.actualValue" :label="t('actualValue')" prop="actualValue" :limits="limits.actualValue" required />
    <!-- The browser's own picker, because ElDatePicker reads "now" and "today" in the browser's zone. -->
    <ElFormItem v-for="field in timeFields" :key="field" class="whole-on-phone" :label="t(field)" :prop="field">
      <ElInput v-model="form[field]" type="datetime-local" max="2999-12-31T23:59" />
    </ElFormItem>
    <p class="console-note whole">{{ t('siteTime', { now: formatDateTime(toSiteTime(now)) }) }}</p>
    <NumberField v-if="kind === 'plain'" v-model="form.limitPerUser" class="whole-on-phone" :label="t('limitPerUser')" prop="limitPerUser" :limits="limits.limitPerUser" :placeholder="t('noLimit')" />
    <NumberField v-else-if="!voucher" v-model="form.stock" class="whole-on-phone" :label="t('stock')" prop="stock" :limits="limits.stock" required />
    <NumberField v-model="form.holdMinutes" class="whole-on-phone" :label="t('holdMinutes')" prop="holdMinutes" :limits="limits.holdMinutes" :placeholder="t('heldToTheEnd')" />
    <ElCheckbox v-if="kind === 'flash'" v-model="form.newCustomersOnly" class="whole">
      {{ t('newCustomersOnly') }}<span class="console-note">{{ t('newCustomersHint') }}</span>
    </ElCheckbox>
    <ElFormItem :class="hasBuckets ? 'whole-on-phone' : 'whole'" :label="t('rules')" prop="rules"><ElInput v-model="form.rules" type="textarea" :rows="2" maxlength="1024" /></ElFormItem>
    <NumberField v-if="hasBuckets" v-model="form.buckets" class="whole-on-phone" :label="t('buckets')" prop="buckets" :limits="limits.buckets" placeholder="1">
      <span class="console-note">{{ t('bucketsHint', { max: limits.buckets.max }) }}</span>
    </NumberField>
  </FormDialog>
</template>

<style scoped>
.el-checkbox { height: auto; margin: 0 0 14px; white-space: normal; }
</style>
