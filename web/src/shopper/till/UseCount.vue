<!-- How many of the uses that a code gives are taken now. -->
<script setup lang="ts">
import { ref } from 'vue'
import CountStepper from '../cart/CountStepper.vue'
import ProblemNote from '../ui/ProblemNote.vue'
import { t } from './texts'

defineProps<{ count: number; available: number; disabled: boolean }>()
defineEmits<{ set: [count: number] }>()

const isWrong = ref(false)
</script>

<template>
  <fieldset :disabled="disabled" :aria-label="t('useNow')">
    <div class="row">
      <p class="grow"><b>{{ t('useNow') }}</b> <span class="muted">{{ t('available', { n: available }) }}</span></p>
      <CountStepper v-model:wrong="isWrong" :count="count" :max="available" @set="$emit('set', $event)" />
    </div>
  </fieldset>
  <ProblemNote :text="isWrong ? t('wrongCount', { n: available }) : undefined" />
</template>

<style scoped>
fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
</style>
