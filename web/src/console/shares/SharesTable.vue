<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import type { DataAt } from '@/shared/api/types'
import type { Period } from '@/shared/days'
import { formatMoney } from '@/shared/format'
import { pathOf } from '@/shared/sharing/paths'
import PagedTable from '../parts/PagedTable.vue'
import { useTable } from '../parts/useTable'
import { words } from '../texts'
import type { Column } from '../types'
import SharerName from './SharerName.vue'
import { kindName, mediumName, t } from './texts'

type Link = DataAt<'/admin/shares/links'>['rows'][number]
type Row = DataAt<'/admin/shares/people'>['rows'][number] & { id: number; link?: Link }

const props = defineProps<{ view: 'links' | 'people'; shopId?: number; period: Period }>()

const table = useTable<Row>(async (paging) => {
  const params = { query: { ...paging, ...props.period, shopId: props.shopId } }
  if (props.view === 'people') {
    const people = await dataOf(api.GET('/admin/shares/people', { params }))
    return { ...people, rows: people.rows.map((row, id) => ({ ...row, id })) }
  }
  const links = await dataOf(api.GET('/admin/shares/links', { params }))
  return { ...links, rows: links.rows.map((link, id) => ({ ...link, id, link })) }
})

const columns = computed<Column[]>(() => [
  ...(props.view === 'links' ? [{ key: 'page', label: t('page') }, { key: 'medium', label: t('medium') }] : []),
  { key: 'sharer', label: t('sharer') },
  { key: 'visitors', label: t('visitors') },
  { key: 'orders', label: words('orders') },
  { key: 'amount', label: t('amount') },
])
</script>

<template>
  <PagedTable :table="table" :columns="columns" :empty-text="t('none')" :no-match-text="t('none')">
    <template #page="{ row: { link } }">
      <template v-if="link">
        <RouterLink v-if="link.title" class="console-link" :to="pathOf(link)">{{ link.title }}</RouterLink>
        <template v-else>{{ t('gone') }}</template>
        <span class="console-note">{{ [kindName(link.kind), link.kind !== 'shop' && link.shopName].filter(Boolean).join(' · ') }}</span>
      </template>
    </template>
    <template #medium="{ row: { link } }"><span v-if="link" class="medium">{{ mediumName(link.medium) }}</span></template>
    <template #sharer="{ row }"><SharerName :sharer="row" /></template>
    <template #visitors="{ row }">{{ row.visitors }}</template>
    <template #orders="{ row }">{{ row.orders }}</template>
    <template #amount="{ row }">{{ formatMoney(row.amount) }}</template>
  </PagedTable>
</template>

<style scoped>
.medium { white-space: nowrap; }
</style>
