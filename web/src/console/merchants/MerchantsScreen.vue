<script setup lang="ts">
import { ElButton } from 'element-plus'
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import { actsAs, isAdmin, ownShops } from '@/shared/session'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import PagedTable from '../parts/PagedTable.vue'
import SearchBox from '../parts/SearchBox.vue'
import { useTable, useTextFilter } from '../parts/useTable'
import { words } from '../texts'
import type { Column, MerchantRow } from '../types'
import LicenceDialog from './LicenceDialog.vue'
import LicenceFacts from './LicenceFacts.vue'
import MoneyTermsButton from './MoneyTermsButton.vue'
import { t } from './texts'

const maxSearchLength = 128

const name = useTextFilter('name', maxSearchLength)
const table = useTable((paging) => dataOf(api.GET('/admin/merchants', { params: { query: { ...paging, name: name.value } } })))
const changing = ref<MerchantRow>()

const columns = computed<Column[]>(() => [
  { key: 'name', label: t('merchant') },
  { key: 'licence', label: t('licence') },
  { key: 'owners', label: t('owners') },
  { key: 'shops', label: t('branches') },
  { key: 'actions', label: words('actions') },
])

/** Finance sees every merchant, but only for its money. Anyone else is listed just their own. */
function manages({ id }: MerchantRow): boolean {
  return isAdmin.value || !actsAs('finance') || ownShops.value.some(({ merchantId }) => merchantId === id)
}
</script>

<template>
  <ConsoleScreen :title="words('merchants')" :hint="t('hint')">
    <PagedTable :table="table" :columns="columns" :empty-text="t('none')">
      <template v-if="actsAs('finance')" #filters><SearchBox v-model="name" :label="t('search')" :maxlength="maxSearchLength" /></template>
      <template #name="{ row }"><b>{{ row.name }}</b><span class="console-note">#{{ row.id }}</span></template>
      <template #licence="{ row }">
        <LicenceFacts v-if="row.licence" :licence="row.licence" />
        <span v-else class="console-note">{{ t('noLicence') }}</span>
        <LicenceFacts v-if="row.pendingLicence" :licence="row.pendingLicence" :caption="t('waiting')" />
      </template>
      <template #owners="{ row }">{{ row.owners.join(t('comma')) || t('noOwner') }}</template>
      <template #shops="{ row }">
        <span v-if="!manages(row)">{{ t('shopCount', { n: row.shops }) }}</span>
        <ElButton v-else link type="primary" :tag="RouterLink" :to="`/console/shops?merchant=${row.id}`">{{ t('shopCount', { n: row.shops }) }}</ElButton>
      </template>
      <template #actions="{ row }">
        <ElButton v-if="!isAdmin && manages(row)" link type="primary" :tag="RouterLink" :to="`/merchant/apply?merchant=${row.id}`">{{ t('addBranch') }}</ElButton>
        <ElButton v-if="manages(row)" link type="primary" @click="changing = row">{{ t('changeLicence') }}</ElButton>
        <MoneyTermsButton :merchant="row" />
      </template>
    </PagedTable>
    <LicenceDialog v-if="changing" :merchant="changing" @closing="table.load.reload" @closed="changing = undefined" />
  </ConsoleScreen>
</template>
