<script setup lang="ts">
import { ElButton, ElForm, ElFormItem, ElRadioButton, ElRadioGroup } from 'element-plus'
import { toRefs, useTemplateRef, watch } from 'vue'
import type { ShopType } from '@/shared/api/types'
import { common } from '@/shared/texts'
import { t } from './texts'
import TypeMatching from './TypeMatching.vue'
import TypeSelect from './TypeSelect.vue'
import { coordinateSystems, encodings, type Import } from './useImport'

const props = defineProps<{ job: Import; types: ShopType[] }>()

const coordinateNames = { gcj02: 'GCJ-02', wgs84: 'WGS-84', bd09: 'BD-09' }

const { encoding, coordinates, typeId, matches } = toRefs(props.job)
const picker = useTemplateRef<HTMLInputElement>('picker')
const encodingField = useTemplateRef<HTMLElement>('encodingField')

function takeFile(): void {
  const file = picker.value?.files?.[0]
  if (!picker.value || !file) return
  // Otherwise choosing the same file again, once it is mended, would change nothing.
  picker.value.value = ''
  void props.job.choose(file)
}

watch(
  () => props.job.hasWrongEncoding,
  (isWrong) => isWrong && encodingField.value?.querySelector<HTMLInputElement>('input:checked')?.focus(),
  { flush: 'post' },
)
</script>

<template>
  <ElForm class="console-card console-panel" label-position="top" :disabled="job.running !== undefined" @submit.prevent="job.submit('preview')">
    <div class="fields">
      <ElFormItem :label="t('file')">
        <input ref="picker" hidden type="file" accept=".csv,.tsv,.txt,.xlsx,.xls" @change="takeFile" />
        <ElButton @click="picker?.click()">{{ t('chooseFile') }}</ElButton>
        <b>{{ job.source?.name }}</b>
        <span class="console-note">{{ t('fileHint') }}</span>
      </ElFormItem>
      <div ref="encodingField">
        <ElFormItem :label="t('encoding')">
          <ElRadioGroup v-model="encoding" :disabled="job.running !== undefined || job.source?.isWorkbook">
            <ElRadioButton v-for="choice in encodings" :key="choice" :value="choice">{{ choice }}</ElRadioButton>
          </ElRadioGroup>
          <span v-if="job.hasWrongEncoding" class="console-note wrong" role="alert">{{ t('wrongEncoding', { encoding }) }}</span>
          <span class="console-note">{{ t(job.source?.isWorkbook ? 'noEncoding' : 'encodingHint') }}</span>
        </ElFormItem>
      </div>
      <ElFormItem :label="t('coordinates')">
        <ElRadioGroup v-model="coordinates">
          <ElRadioButton v-for="choice in coordinateSystems" :key="choice" :value="choice">{{ t(choice) }}</ElRadioButton>
        </ElRadioGroup>
        <span class="console-note">{{ coordinateNames[coordinates] }} · {{ t('coordinatesHint') }}</span>
      </ElFormItem>
      <ElFormItem :label="t('defaultType')">
        <TypeSelect v-model="typeId" :types="types" :placeholder="t('noDefaultType')" />
        <span v-if="job.needsType" class="console-note wrong" role="alert">{{ t('typeNeeded') }}</span>
        <span class="console-note">{{ t('defaultTypeHint') }}</span>
      </ElFormItem>
    </div>
    <TypeMatching v-if="matches.length > 0" v-model="matches" :types="types" />
    <ElButton :type="job.summary ? 'default' : 'primary'" native-type="submit" :disabled="!job.source" :loading="job.running === 'preview'">
      {{ t('preview') }}
    </ElButton>
    <ElButton v-if="job.unanswered" type="primary" @click="job.submit('import')">{{ common('checkAgain') }}</ElButton>
    <ElButton v-else type="primary" :disabled="job.summary?.problemCount !== 0 || job.isDone" :loading="job.running === 'import'" @click="job.submit('import')">
      {{ t('import') }}
    </ElButton>
  </ElForm>
</template>

<style scoped>
.fields { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 220px), 1fr)); column-gap: 24px; }
.fields :deep(.el-form-item__content) { align-content: flex-start; gap: 4px 10px; }
.console-note { width: 100%; }
.wrong { color: var(--danger); font-size: 13px; font-weight: 600; }
b { line-height: 1.5; overflow-wrap: anywhere; }
</style>
