<script setup lang="ts">
import { ElAlert, ElButton, ElForm, ElFormItem, ElInput, ElMessage } from 'element-plus'
import { computed, ref, watch } from 'vue'
import { api, dataOf, messageOf, send } from '@/shared/api/client'
import LoadState from '@/shared/LoadState.vue'
import { common } from '@/shared/texts'
import { useLoad } from '@/shared/useLoad'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import { words } from '../texts'
import { t } from './texts'

const saved = useLoad(() => dataOf(api.GET('/admin/blocked-words')))
const text = ref('')
const isSaving = ref(false)
const problem = ref<string>()

const typed = computed<string[]>(() => text.value.split('\n').map((line) => line.trim()).filter(Boolean))

watch(
  () => saved.data,
  (list) => (text.value = list?.join('\n') ?? ''),
)

/** Only these are sent, so the words that someone else has added or removed meanwhile stay so. */
function changes(): { add: string[]; remove: string[] } {
  const [before, after] = [new Set(saved.data), new Set(typed.value)]
  return { add: [...after].filter((word) => !before.has(word)), remove: [...before].filter((word) => !after.has(word)) }
}

async function save(): Promise<void> {
  isSaving.value = true
  problem.value = undefined
  try {
    await send(api.PATCH('/admin/blocked-words', { body: changes() }))
    // The server's list is sorted, has no repeats, and has other people's changes.
    await saved.reload()
    ElMessage.success(common('saved'))
  } catch (error) {
    problem.value = messageOf(error)
  } finally {
    isSaving.value = false
  }
}
</script>

<template>
  <ConsoleScreen :title="words('blockedWords')" :hint="t('wordsHint')">
    <div class="console-card console-panel">
      <LoadState :loading="!saved.data" :error="saved.error" @retry="saved.reload">
        <ElForm label-position="top" @submit.prevent="save">
          <ElFormItem :label="t('wordsLabel')">
            <ElInput v-model="text" type="textarea" :rows="16" :readonly="isSaving" spellcheck="false" />
            <span class="console-note">{{ t('wordsRule') }}</span>
          </ElFormItem>
          <ElAlert v-if="problem" type="error" :title="problem" :closable="false" show-icon />
          <footer>
            <span class="console-note">{{ t('wordCount', { n: typed.length }) }}</span>
            <ElButton type="primary" native-type="submit" :loading="isSaving">{{ common('save') }}</ElButton>
          </footer>
        </ElForm>
      </LoadState>
    </div>
  </ConsoleScreen>
</template>

<style scoped>
.console-card { max-width: 720px; }
.el-form-item .console-note { margin-top: 6px; }
footer { display: flex; align-items: center; justify-content: space-between; margin-top: 10px; }
</style>
