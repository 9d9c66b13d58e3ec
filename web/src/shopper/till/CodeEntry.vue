<script setup lang="ts">
import { ref } from 'vue'
import AppButton from '../ui/AppButton.vue'
import AppIcon from '../ui/AppIcon.vue'
import CodeScanner from './CodeScanner.vue'
import { t } from './texts'

defineProps<{ busy: boolean }>()
const emit = defineEmits<{ enter: [code: string]; problem: [reason: string | undefined] }>()

const typed = ref('')
const isScanning = ref(false)

function setScanning(wanted: boolean, problem?: string): void {
  isScanning.value = wanted
  emit('problem', problem)
}

function enter(code: string): void {
  isScanning.value = false
  typed.value = code
  emit('enter', code.replace(/\D/g, ''))
}
</script>

<template>
  <div class="panel stack">
    <template v-if="isScanning">
      <CodeScanner @found="enter" @failed="setScanning(false, $event)" />
      <AppButton look="quiet" @click="setScanning(false)">{{ t('stopScanning') }}</AppButton>
    </template>
    <button v-else type="button" class="scan" @click="setScanning(true)"><AppIcon name="scan" />{{ t('scan') }}</button>
    <form class="row" @submit.prevent="enter(typed)">
      <label class="field grow">
        {{ t('code') }}
        <input v-model.trim="typed" class="input" inputmode="numeric" autocomplete="off" required pattern="(\d[ \-]*){12}" :title="t('codeHint')" :placeholder="t('codeHint')" />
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
