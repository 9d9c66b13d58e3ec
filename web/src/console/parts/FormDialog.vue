<!--
  Opens when mounted. Its fields sit in two columns; one with the class `whole` takes both.
  Reload its list on `closing`, saved or not: a lost reply or a conflict also means that the list is out of date.
-->
<script setup lang="ts">
import { ElAlert, ElButton, ElDialog, ElForm, ElMessage, type FormInstance, type FormRules } from 'element-plus'
import { computed, ref, shallowRef, useId, useTemplateRef, watch } from 'vue'
import { ApiError, isOutcomeUnknown, messageOf } from '@/shared/api/client'
import { EditConflict } from '@/shared/api/edit'
import { type Label, relabelled } from '@/shared/api/fieldLabels'
import { common } from '@/shared/texts'
import { words } from '../texts'
import ConflictNote from './ConflictNote.vue'
import type { AnyClash, Saving } from './saving'

const props = defineProps<{
  title: string
  model: object
  rules?: FormRules
  saving: Saving
  saveText?: string
  uploading?: boolean
  /** Labels for the members that mean something else here than in other forms. */
  refusedAs?: Record<string, Label>
}>()
const emit = defineEmits<{ closing: []; closed: [] }>()

// The buttons are outside the form, so that they still work while it is disabled.
const formId = useId()
const form = ref<FormInstance>()
const isOpen = ref(true)
const isSaving = ref(false)
const problem = ref<{ message: string; advice?: string }>()
const clashes = shallowRef<AnyClash[]>()

watch(isOpen, () => emit('closing'))

// Esc also closes a list or an input method, so one too many must not throw a filled form away.
const asOpened = JSON.stringify(props.model)
const isChanged = computed<boolean>(() => JSON.stringify(props.model) !== asOpened)

const submitText = computed<string>(() => {
  if (props.saving.isUnsure()) return common('checkAgain')
  return clashes.value ? words('saveMine') : (props.saveText ?? common('save'))
})

// What went wrong is told above the buttons, which in a long form are out of sight.
const buttons = useTemplateRef<HTMLElement>('buttons')
watch([problem, clashes, () => props.saving.isUnsure() && buttons.value], (notes) => notes.some(Boolean) && buttons.value?.scrollIntoView({ block: 'nearest' }), { flush: 'post' })

function report(error: unknown): void {
  if (error instanceof EditConflict) {
    clashes.value = error.clashes
    return
  }
  if (isOutcomeUnknown(error)) {
    problem.value = { message: words('noAnswer'), advice: words('outcomeUnknown') }
    return
  }
  const field = error instanceof ApiError ? error.field : undefined
  const label = field && props.refusedAs?.[field]
  problem.value = { message: label ? relabelled(messageOf(error), field, label) : messageOf(error) }
  const refused = field && form.value?.getField(field)
  if (refused) refused.validateState = 'error'
}

function useTheirs(): void {
  clashes.value?.forEach(props.saving.adopt)
  clashes.value = undefined
}

async function submit(event: Event): Promise<void> {
  // The dialog still takes keys while it fades out.
  if (isSaving.value || props.uploading || !isOpen.value) return
  // A half-typed time reads as empty, which would be saved as no limit.
  const unreadable = [...(event.target as HTMLFormElement).querySelectorAll('input')].find((input) => input.validity.badInput)
  if (unreadable) {
    problem.value = { message: words('incomplete', { field: unreadable.labels?.[0]?.textContent ?? unreadable.getAttribute('aria-label') ?? '' }) }
    unreadable.focus()
    return
  }
  isSaving.value = true
  problem.value = clashes.value = undefined
  form.value?.clearValidate()
  try {
    // What was sent goes again as it is, even if its end has passed since.
    if (!props.saving.isUnsure() && !(await form.value?.validate().catch(() => false))) return
    await props.saving.save()
    ElMessage.success(common('saved'))
    isOpen.value = false
  } catch (error) {
    report(error)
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
    :close-on-press-escape="!isSaving && !isChanged"
    :show-close="!isSaving"
    align-center
    append-to-body
    @closed="$emit('closed')"
  >
    <ElForm :id="formId" ref="form" :model="model" :rules="rules" :disabled="saving.isUnsure()" label-position="top" scroll-to-error novalidate @submit.prevent="submit">
      <fieldset :disabled="saving.isUnsure()"><div class="form-fields"><slot /></div></fieldset>
    </ElForm>
    <ElAlert v-if="saving.isUnsure()" type="warning" :title="common('outcomeUnknown')" :closable="false" show-icon />
    <ElAlert v-else-if="problem" type="error" :title="problem.message" :description="problem.advice" :closable="false" show-icon />
    <ConflictNote v-if="clashes" :clashes="clashes" :show="saving.show" :labels="refusedAs" />
    <footer ref="buttons">
      <ElButton :disabled="isSaving" @click="isOpen = false">{{ common(saving.isUnsure() ? 'close' : 'cancel') }}</ElButton>
      <ElButton v-if="clashes" @click="useTheirs">{{ words('useTheirs') }}</ElButton>
      <ElButton type="primary" native-type="submit" :form="formId" :loading="isSaving" :disabled="uploading">{{ submitText }}</ElButton>
    </footer>
  </ElDialog>
</template>

<style scoped>
fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
.form-fields { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); column-gap: 16px; }
.form-fields :deep(.whole) { grid-column: 1 / -1; }
.form-fields :deep(.el-form-item__label) { margin-bottom: 4px; padding: 0; }
.form-fields :deep(.el-form-item__content) { align-content: flex-start; }
.form-fields :deep(.console-note) { width: 100%; margin-top: 4px; }
.form-fields > :deep(.console-note) { margin: 0 0 12px; }
footer { margin-top: 10px; scroll-margin: 20px; text-align: right; }

@media (max-width: 480px) {
  .form-fields :deep(.whole-on-phone) { grid-column: 1 / -1; }
}
</style>
