<script setup lang="ts">
import { ElButton, ElFormItem } from 'element-plus'
import { computed, reactive } from 'vue'
import { api, send } from '@/shared/api/client'
import FormDialog from '../parts/FormDialog.vue'
import ReasonField from '../parts/ReasonField.vue'
import { requiredChoice } from '../parts/rules'
import { useSetting } from '../parts/saving'
import ShopPicker from '../parts/ShopPicker.vue'
import type { ShopRow } from '../types'
import DuplicateList from './DuplicateList.vue'
import { type Duplicate, useDuplicates } from './duplicates'
import { t } from './texts'

const { shop } = defineProps<{ shop: ShopRow }>()

const form = reactive<{ into?: number; reason: string }>({ into: undefined, reason: '' })
const saving = useSetting(form, ({ into, reason }) =>
  send(api.POST('/admin/shops/{id}/merge', { params: { path: { id: shop.id } }, body: { into: Number(into), reason } })),
)

const alike = useDuplicates(shop)
const others = computed<Duplicate[]>(() => alike.value?.filter(({ id }) => id !== shop.id) ?? [])
</script>

<template>
  <FormDialog :title="t('mergeTitle', { name: shop.name })" :model="form" :rules="{ into: requiredChoice() }" :saving="saving" :save-text="t('merge')">
    <p class="effect whole">{{ t('mergeEffect', { name: shop.name, address: shop.address }) }}</p>
    <DuplicateList v-slot="{ shop: other }" :shops="others">
      <ElButton link type="primary" size="small" @click="form.into = other.id">{{ t('keepThis') }}</ElButton>
    </DuplicateList>
    <ElFormItem class="whole" :label="t('into')" prop="into">
      <ShopPicker v-model="form.into" :aria-label="t('into')" :except="shop.id" />
    </ElFormItem>
    <ReasonField v-model="form.reason" />
  </FormDialog>
</template>

<style scoped>
.effect { margin: 0 0 12px; }
</style>
