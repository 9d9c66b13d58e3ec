<script setup lang="ts">
import { ElAlert, ElButton, ElProgress } from 'element-plus'
import { computed } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import { saveFile } from '@/shared/api/download'
import { useLoad } from '@/shared/useLoad'
import { attempt } from '../parts/actions'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import { words } from '../texts'
import { csvOf } from './csv'
import ImportForm from './ImportForm.vue'
import ImportReport from './ImportReport.vue'
import { t } from './texts'
import { useImport } from './useImport'

const job = useImport()
const types = useLoad(() => dataOf(api.GET('/shop-type/list')))

const percentage = computed<number | undefined>(() => (job.progress?.total ? Math.floor((100 * job.progress.done) / job.progress.total) : undefined))
const activity = computed<string>(() => {
  if (job.running === 'read') return t('reading')
  return job.progress ? t(job.progress.total > 0 ? 'working' : 'checking', job.progress) : t('sending')
})

async function saveTemplate(): Promise<void> {
  const sample = [t('sampleName'), types.data?.[0]?.name ?? 1, t('sampleAddress'), 120.1501, 30.3302, t('sampleArea'), 35, '10:00-22:00', '0571-00000000', '']
  // Excel needs the byte order mark to read it as UTF-8.
  saveFile(new Blob(['\ufeff', csvOf([t('templateHeader').split(','), sample])], { type: 'text/csv' }), 'shops.csv')
}
</script>

<template>
  <ConsoleScreen :title="words('importShops')" :hint="t('hint')">
    <template #actions><ElButton @click="attempt(saveTemplate)">{{ t('template') }}</ElButton></template>
    <div class="console-stack">
      <ImportForm :job="job" :types="types.data ?? []" />
      <div v-if="job.running" class="console-card console-panel">
        <p role="status">{{ activity }}</p>
        <ElProgress :percentage="percentage ?? 30" :indeterminate="percentage === undefined" :show-text="false" :stroke-width="8" aria-hidden="true" />
      </div>
      <ElAlert v-if="job.problem" type="error" :title="job.problem" :closable="false" show-icon />
      <template v-if="job.summary">
        <ElAlert v-if="job.summary.problemCount > 0" type="error" :title="t(job.summary.unknownTypes.length > 0 ? 'settle' : 'mend', { n: job.summary.problemCount })" :closable="false" show-icon />
        <ElAlert v-else-if="job.isDone" type="success" :title="t('imported', { added: job.summary.added, updated: job.summary.updated })" :closable="false" show-icon />
        <ElAlert v-else-if="job.summary.warningCount > 0" type="warning" :title="t('readyWithWarnings', { n: job.summary.warningCount })" :closable="false" show-icon />
        <ElAlert v-else type="success" :title="t('ready')" :closable="false" show-icon />
        <ElAlert v-if="job.summary.ignoredColumns.length > 0" type="warning" :title="t('ignored', { columns: job.summary.ignoredColumns.join(', ') })" :closable="false" show-icon />
        <ImportReport :summary="job.summary" :types="types.data ?? []" />
      </template>
      <section class="console-card console-panel">
        <h2>{{ t('columns') }}</h2>
        <dl>
          <dt>{{ t('requiredColumns') }}</dt>
          <dd>{{ t('requiredList') }}</dd>
          <dt>{{ t('optionalColumns') }}</dt>
          <dd>{{ t('optionalList') }}</dd>
        </dl>
        <span class="console-note">{{ t('columnRules') }}</span>
      </section>
    </div>
  </ConsoleScreen>
</template>

<style scoped>
p { margin: 0 0 8px; font-variant-numeric: tabular-nums; }
dl { display: grid; grid-template-columns: auto 1fr; gap: 4px 16px; margin: 8px 0; }
dt { color: var(--muted); }
dd { margin: 0; }
.el-alert { overflow-wrap: anywhere; }
</style>
