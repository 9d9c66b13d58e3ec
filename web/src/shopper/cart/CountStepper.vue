<script setup lang="ts">
import AppIcon from '../ui/AppIcon.vue'
import { t } from './texts'

const props = defineProps<{ count: number; max: number }>()
const emit = defineEmits<{ set: [count: number] }>()

/** Whether what was last typed is no possible count. The field then goes back to the one that a checkout would order. */
const isWrong = defineModel<boolean>('wrong', { required: true })

function set(count: number): void {
  isWrong.value = false
  emit('set', count)
}

function takeTyped(event: Event): void {
  const input = event.target as HTMLInputElement
  if (input.validity.valid) return set(input.valueAsNumber)
  isWrong.value = true
  input.valueAsNumber = props.count
}
</script>

<template>
  <div class="stepper">
    <button type="button" :aria-label="t('fewer')" :disabled="count <= 1" @click="set(count - 1)"><AppIcon name="minus" /></button>
    <input type="number" inputmode="numeric" required min="1" :max="max" :value="count" :aria-label="t('count')" :aria-invalid="isWrong" @change="takeTyped" />
    <button type="button" :aria-label="t('more')" :disabled="count >= max" @click="set(count + 1)"><AppIcon name="plus" /></button>
  </div>
</template>

<style scoped>
.stepper { display: flex; flex: none; border-radius: 16px; background: var(--page); }
button { width: 32px; height: 32px; }
button:disabled { color: #c4bdb6; cursor: default; }
input { width: 32px; padding: 0; border: 0; background: none; font-size: 16px; text-align: center; appearance: textfield; }
input::-webkit-inner-spin-button { display: none; }
</style>
