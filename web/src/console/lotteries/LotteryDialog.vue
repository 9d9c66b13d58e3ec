<script setup lang="ts">
import { ElFormItem, ElInput, ElOption, ElSelect, type FormRules } from 'element-plus'
import { reactive } from 'vue'
import { api, send } from '@/shared/api/client'
import { fromSiteTime, serverNow, toSiteTime, useServerNow } from '@/shared/clock'
import { formatDateTime, formatMoney } from '@/shared/format'
import LoadState from '@/shared/LoadState.vue'
import { useLoad } from '@/shared/useLoad'
import FormDialog from '../parts/FormDialog.vue'
import NumberField from '../parts/NumberField.vue'
import { requiredChoice, requiredText, ruleThat } from '../parts/rules'
import { useCreation } from '../parts/saving'
import { readVouchersOf } from '../vouchers/ofShop'
import { t } from './texts'

const { shopId } = defineProps<{ shopId: number }>()

const threeDaysMs = 3 * 86_400_000
const prizeLimits = { min: 1, max: 1000, decimals: 0 }

const now = useServerNow(1000)
const form = reactive<{ voucherId?: number; prizes?: number; drawTime: string }>({
  prizes: 3,
  drawTime: `${toSiteTime(serverNow() + threeDaysMs).slice(0, 13)}:00`,
})
const rules: FormRules = {
  voucherId: requiredChoice(),
  drawTime: [requiredText(), ruleThat(() => fromSiteTime(form.drawTime) > serverNow(), t('drawTooEarly'))],
}

const vouchers = useLoad(() => readVouchersOf(shopId, 'plain'))

const saving = useCreation(form, {
  keepAs: `lottery.${shopId}`,
  create: ({ voucherId, prizes, drawTime }, requestId) =>
    send(api.POST('/lottery', { body: { voucherId: Number(voucherId), prizes: Number(prizes), drawTime: `${drawTime}:00`, requestId } })),
})
</script>

<template>
  <FormDialog :title="t('create')" :model="form" :rules="rules" :saving="saving" :save-text="t('start')">
    <ElFormItem class="whole" :label="t('prize')" prop="voucherId">
      <LoadState compact :loading="vouchers.loading" :error="vouchers.error" :empty="!vouchers.data?.length" :empty-text="t('noVouchers')" @retry="vouchers.reload">
        <ElSelect v-model="form.voucherId" :placeholder="t('choosePrize')" filterable default-first-option>
          <ElOption v-for="{ id, title, actualValue } in vouchers.data" :key="id" :value="id" :label="`${title} · ${t('worth', { amount: formatMoney(actualValue) })}`" />
        </ElSelect>
        <span class="console-note">{{ t('prizeHint') }}</span>
      </LoadState>
    </ElFormItem>
    <NumberField v-model="form.prizes" class="whole-on-phone" :label="t('prizes')" prop="prizes" :limits="prizeLimits" required />
    <ElFormItem class="whole-on-phone" :label="t('drawTime')" prop="drawTime">
      <ElInput v-model="form.drawTime" type="datetime-local" max="2999-12-31T23:59" />
    </ElFormItem>
    <p class="console-note whole">{{ t('siteTime', { now: formatDateTime(toSiteTime(now)) }) }}</p>
  </FormDialog>
</template>
