<script setup lang="ts">
import { computed } from 'vue'
import { keepDigits, phoneOf } from '@/shared/digits'
import ProblemNote from '../ui/ProblemNote.vue'
import { isPhone, phonePattern } from './codes'
import { t } from './texts'

defineProps<{ label: string }>()
const phone = defineModel<string>({ required: true })

const isWrong = computed<boolean>(() => phone.value.length >= 11 && !isPhone(phone.value))

function take(event: Event): void {
  phone.value = keepDigits(event, phoneOf)
}
</script>

<template>
  <label class="field">
    {{ label }}
    <input :value="phone" class="input" type="tel" required autocomplete="tel-national" :pattern="phonePattern" :placeholder="t('phoneHint')" @input="take" @compositionend="take" />
  </label>
  <ProblemNote :text="isWrong ? t('notAPhone') : undefined" />
</template>
