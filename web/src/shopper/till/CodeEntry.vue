<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import { keepDigits } from '@/shared/digits'
import AppButton from '../ui/AppButton.vue'
import AppIcon from '../ui/AppIcon.vue'
import CodeScanner from './CodeScanner.vue'
import { t } from './texts'

defineProps<{ busy: boolean }>()
const emit = defineEmits<{ enter: [code: string]; problem: [reason: string | undefined] }>()

/** Whether the last code was typed. If so the field takes the focus, and if not no keyboard should cover the screen. */
const isTyping = defineModel<boolean>('typing', { required: true })

const field = useTemplateRef<HTMLInputElement>('field')
const typed = ref('')
const isScanning = ref(false)

function setScanning(wanted: boolean, problem?: string): void {
  isScanning.value = wanted
  emit('problem', problem)
}

function takeScanned(code: string): void {
  isScanning.value = isTyping.value = false
  typed.value = code
  emit('enter', code)
}

function takeTyped(): void {
  isScanning.value = false
  isTyping.value = true
  // A hand scanner types too, and its next code must replace one that was refused.
  field.value?.select()
  emit('enter', typed.value)
}

onMounted(() => isTyping.value && field.value?.focus())
</script>

<template>
  <div class="panel stack">
    <template v-if="isScanning">
      <CodeScanner @found="takeScanned" @failed="setScanning(false, $event)" />
      <AppButton look="quiet" @click="setScanning(false)">{{ t('stopScanning') }}</AppButton>
    </template>
    <button v-else type="button" class="scan" @click="setScanning(true)"><AppIcon name="scan" />{{ t('scan') }}</button>
    <form class="row" @submit.prevent="takeTyped">
      <label class="field grow">
        {{ t('code') }}
        <input ref="field" :value="typed" class="input" inputmode="numeric" autocomplete="off" required pattern="\d{12}" :title="t('codeHint')" :placeholder="t('codeHint')" @input="typed = keepDigits($event)" @compositionend="typed = keepDigits($event)" />
      </label>
      <AppButton submit look="soft" :busy="busy">{{ t('lookUp') }}</AppButton>
    </form>
  </div>
</template>

<style scoped>
.scan { display: grid; justify-items: center; gap: 10px; padding: 40px 16px; border-radius: 12px; background: var(--brand-gradient); color: #fff; font-size: 19px; font-weight: 600; }
.scan .van-icon { font-size: 64px; }
form.row { align-items: end; }
</style>
