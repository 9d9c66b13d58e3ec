<script setup lang="ts">
import { ElAlert, ElButton, ElForm, ElFormItem, ElInput, ElMessage } from 'element-plus'
import { computed, ref, watch } from 'vue'
import { api, dataOf, isOutcomeUnknown, messageOf, send } from '@/shared/api/client'
import { sendUntilSure } from '@/shared/api/once'
import LoadState from '@/shared/LoadState.vue'
import { common } from '@/shared/texts'
import { useLoad } from '@/shared/useLoad'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import { words } from '../texts'
import { t } from './texts'

const saved = useLoad(() => dataOf(api.GET('/admin/blocked-words')))
const text = ref('')
const isSaving = ref(false)
const problem = ref<{ message: string; advice?: string }>()
// The words of saves that got no answer. The server may or may not have them, so the next save says which it is to be.
const unsure = new Set<string>()

const typed = computed<string[]>(() => text.value.split('\n').map((line) => line.trim()).filter(Boolean))

watch(
  () => saved.data,
  (list) => (text.value = list?.join('\n') ?? ''),
)

/** Only these are sent, so the words that someone else has added or removed meanwhile stay so. */
function changes(): { add: string[]; remove: string[] } {
  const [before, after] = [new Set(saved.data), new Set(typed.value)]
  const changed = [...new Set([...before, ...after, ...unsure])].filter((word) => before.has(word) !== after.has(word) || unsure.has(word))
  return { add: changed.filter((word) => after.has(word)), remove: changed.filter((word) => !after.has(word)) }
}

async function save(): Promise<void> {
  isSaving.value = true
  problem.value = undefined
  const body = changes()
  try {
    await sendUntilSure(() => send(api.PATCH('/admin/blocked-words', { body })))
    unsure.clear()
    // The server's list is sorted, has no repeats, and has other people's changes.
    await saved.reload()
    ElMessage.success(common('saved'))
  } catch (error) {
    if (isOutcomeUnknown(error)) {
      for (const word of [...body.add, ...body.remove]) unsure.add(word)
      problem.value = { message: words('noAnswer'), advice: words('outcomeUnknown') }
    } else problem.value = { message: messageOf(error) }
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
          <ElAlert v-if="problem" type="error" :title="problem.message" :description="problem.advice" :closable="false" show-icon />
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
