<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue'
import { ElButton, ElTag } from 'element-plus'
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { api, dataOf, send } from '@/shared/api/client'
import { fromSiteTime, useServerNow } from '@/shared/clock'
import { common } from '@/shared/texts'
import { attemptRemoval, confirmed } from '../parts/actions'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import NamedPicture from '../parts/NamedPicture.vue'
import PagedTable from '../parts/PagedTable.vue'
import { useTable } from '../parts/useTable'
import { words } from '../texts'
import type { BannerRow, Column, Tone } from '../types'
import { formatWindow } from '../vouchers/window'
import BannerDialog from './BannerDialog.vue'
import { t } from './texts'

const tones = { coming: 'warning', showing: 'success', ended: 'info' } satisfies Record<string, Tone>

const now = useServerNow(1000)
const table = useTable((query) => dataOf(api.GET('/admin/banners', { params: { query } })))
const dialog = ref<{ banner?: BannerRow }>()

const columns = computed<Column[]>(() => [
  { key: 'title', label: t('title') },
  { key: 'deals', label: t('deals') },
  { key: 'period', label: words('period') },
  { key: 'status', label: words('status') },
  { key: 'actions', label: words('actions') },
])

function phaseOf({ beginTime, endTime }: BannerRow): keyof typeof tones {
  if (now.value >= fromSiteTime(endTime)) return 'ended'
  return now.value < fromSiteTime(beginTime) ? 'coming' : 'showing'
}

async function remove({ id, title }: BannerRow): Promise<void> {
  if (!(await confirmed(common('delete'), t('confirmDelete', { title })))) return
  await attemptRemoval(() => send(api.DELETE('/admin/banners/{id}', { params: { path: { id } } })), t('deleted'))
  await table.load.reload()
}
</script>

<template>
  <ConsoleScreen :title="words('banners')" :hint="t('hint')">
    <template #actions>
      <ElButton type="primary" :icon="Plus" @click="dialog = {}">{{ t('create') }}</ElButton>
    </template>
    <PagedTable :table="table" :columns="columns" :empty-text="t('none')">
      <template #title="{ row }"><NamedPicture :src="row.image" :note="row.subTitle">{{ row.title }}</NamedPicture></template>
      <template #deals="{ row }">{{ t('dealCount', { n: row.vouchers.length }) }}</template>
      <template #period="{ row }">{{ formatWindow(row) }}</template>
      <template #status="{ row }"><ElTag :type="tones[phaseOf(row)]" round disable-transitions>{{ t(phaseOf(row)) }}</ElTag></template>
      <template #actions="{ row }">
        <ElButton link type="primary" :tag="RouterLink" :to="`/banners/${row.id}`">{{ t('preview') }}</ElButton>
        <ElButton link type="primary" @click="dialog = { banner: row }">{{ common('edit') }}</ElButton>
        <ElButton link @click="remove(row)">{{ common('delete') }}</ElButton>
      </template>
    </PagedTable>
    <BannerDialog v-if="dialog" :banner="dialog.banner" @closing="table.load.reload" @closed="dialog = undefined" />
  </ConsoleScreen>
</template>
