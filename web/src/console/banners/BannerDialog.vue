<script setup lang="ts">
import { ElFormItem, ElInput, type FormRules } from 'element-plus'
import { computed, reactive, ref } from 'vue'
import { api, send } from '@/shared/api/client'
import { toSiteTime, useServerNow } from '@/shared/clock'
import { formatDateTime } from '@/shared/format'
import PictureUploader from '@/shared/PictureUploader.vue'
import FormDialog from '../parts/FormDialog.vue'
import { requiredText, ruleThat } from '../parts/rules'
import { type Saving, useCreation, useEditing } from '../parts/saving'
import { showValue } from '../parts/values'
import type { BannerRow } from '../types'
import DealsField from './DealsField.vue'
import { type BannerForm, blankForm, bodyOf, changesOf, formOf, idsIn, type NamedDeal, readBanner } from './form'
import { t } from './texts'

const { banner } = defineProps<{ banner?: BannerRow }>()

const now = useServerNow(1000)
const form = reactive<BannerForm>(banner ? formOf(banner) : blankForm())
const rules: FormRules = {
  title: requiredText(),
  beginTime: requiredText(),
  endTime: [requiredText(), ruleThat(() => form.endTime > form.beginTime, t('endsTooEarly'))],
  voucherIds: { required: true, message: t('needsDeals'), trigger: 'submit' },
}
const pictures = computed<string[]>({ get: () => (form.image ? [form.image] : []), set: ([image = '']) => (form.image = image) })
const uploading = ref(false)

const knownDeals = reactive<NamedDeal[]>([...(banner?.vouchers ?? [])])

/** A form that was kept over a reload has only the ids. */
function dealOf(id: number): NamedDeal {
  return knownDeals.find((deal) => deal.id === id) ?? { id, title: `#${id}`, shopName: '' }
}

/** With its shop, since many deals have the same title. */
function nameOf(id: number): string {
  const { shopName, title } = dealOf(id)
  return `${shopName} ${title}`.trim()
}

function editing({ id, revision }: BannerRow): Saving {
  return useEditing<BannerForm>(form, {
    revision,
    change: (changes, revision) => send(api.PUT('/admin/banners/{id}', { params: { path: { id } }, body: { ...changesOf(changes), revision } })),
    async reload() {
      const latest = await readBanner(id)
      knownDeals.push(...latest.vouchers)
      return { values: formOf(latest), revision: latest.revision }
    },
    show: (member, value) => (member === 'voucherIds' ? idsIn(String(value)).map(nameOf).join(t('comma')) : showValue(member, value)),
  })
}

function create(sent: BannerForm, requestId: string): Promise<unknown> {
  return send(api.POST('/admin/banners', { body: { ...bodyOf(sent), requestId } }))
}

const saving = banner ? editing(banner) : useCreation(form, { keepAs: 'banner', create })
</script>

<template>
  <FormDialog :title="t(banner ? 'edit' : 'create')" :model="form" :rules="rules" :saving="saving" :uploading="uploading" :refused-as="{ beginTime: 'showFrom', endTime: 'showUntil' }">
    <ElFormItem class="whole" :label="t('title')" prop="title"><ElInput v-model="form.title" maxlength="40" /></ElFormItem>
    <ElFormItem class="whole" :label="t('subTitle')" prop="subTitle"><ElInput v-model="form.subTitle" maxlength="100" /></ElFormItem>
    <ElFormItem v-for="member in ['beginTime', 'endTime'] as const" :key="member" class="whole-on-phone" :label="t(member)" :prop="member">
      <ElInput v-model="form[member]" type="datetime-local" max="2999-12-31T23:59" />
    </ElFormItem>
    <p class="console-note whole">{{ t('siteTime', { now: formatDateTime(toSiteTime(now)) }) }}</p>
    <DealsField v-model="form.voucherIds" :deal-of="dealOf" @add="knownDeals.push($event)" />
    <ElFormItem class="whole" :label="t('image')" prop="image">
      <PictureUploader v-model="pictures" v-model:busy="uploading" :max="1" />
      <span class="console-note">{{ t('imageHint') }}</span>
    </ElFormItem>
  </FormDialog>
</template>
