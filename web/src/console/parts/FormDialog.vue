<!-- Opens when mounted. Its fields sit in two columns; one with the class `whole` takes both. -->
<script setup lang="ts">
import { ElAlert, ElButton, ElDialog, ElForm, ElMessage, type FormInstance, type FormRules } from 'element-plus'
import { ref } from 'vue'
import { ApiError, messageOf } from '@/shared/api/client'
import { common } from '@/shared/texts'
import { words } from '../texts'

const props = defineProps<{
  title: string
  model: object
  rules: FormRules
  save: () => Promise<void>
  saveText?: string
  uploading?: boolean
}>()
defineEmits<{ closed: [] }>()

const form = ref<FormInstance>()
const isOpen = ref(true)
const isSaving = ref(false)
const problem = ref<{ message: string; advice?: string }>()

async function submit(event: Event): Promise<void> {
  // The dialog still takes keys while it fades out.
  if (isSaving.value || props.uploading || !isOpen.value) return
  // A half-typed time reads as empty, which would be saved as no limit.
  const unreadable = [...(event.target as HTMLFormElement).querySelectorAll('input')].find((input) => input.validity.badInput)
  if (unreadable) {
    problem.value = { message: words('incomplete', { field: unreadable.labels?.[0]?.textContent ?? '' }) }
    unreadable.focus()
    return
  }
  isSaving.value = true
  problem.value = undefined
  try {
    if (!(await form.value?.validate().catch(() => false))) return
    await props.save()
    ElMessage.success(common('saved'))
    isOpen.value = false
  } catch (error) {
    const isUnsure = error instanceof ApiError && error.leavesOutcomeUnknown
    problem.value = { message: messageOf(error), advice: isUnsure ? words('outcomeUnknown') : undefined }
  } finally {
    isSaving.value = false
  }
}
</script>

<template>
  <ElDialog
    v-model="isOpen"
    :title="title"
    width="min(620px, 100vw - 20px)"
    class="console-dialog"
    :close-on-click-modal="false"
    :close-on-press-escape="!isSaving"
    :show-close="!isSaving"
    align-center
    append-to-body
    @closed="$emit('closed')"
  >
    <ElForm ref="form" :model="model" :rules="rules" label-position="top" scroll-to-error novalidate @submit.prevent="submit">
      <div class="form-fields"><slot /></div>
      <ElAlert v-if="problem" type="error" :title="problem.message" :description="problem.advice" :closable="false" show-icon />
      <footer>
        <ElButton :disabled="isSaving" @click="isOpen = false">{{ common('cancel') }}</ElButton>
        <ElButton type="primary" native-type="submit" :loading="isSaving" :disabled="uploading">
          {{ saveText ?? common('save') }}
        </ElButton>
      </footer>
    </ElForm>
  </ElDialog>
</template>

<style scoped>
.form-fields { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); column-gap: 16px; }
.form-fields :deep(.whole) { grid-column: 1 / -1; }
.form-fields :deep(.el-form-item__label) { margin-bottom: 4px; padding: 0; }
.form-fields :deep(.el-form-item__content) { align-content: flex-start; }
.form-fields :deep(.el-input-number) { width: 100%; }
.form-fields :deep(.el-input-number input) { text-align: left; }
.form-fields :deep(.console-note) { width: 100%; margin-top: 4px; }
.form-fields > :deep(.console-note) { margin: 0 0 12px; }
footer { margin-top: 10px; text-align: right; }

@media (max-width: 480px) {
  .form-fields :deep(.whole-on-phone) { grid-column: 1 / -1; }
}
</style>
