<!-- The button of a `useOnce` write, under its problem. After a lost reply it checks again, or gives up. -->
<script setup lang="ts">
import type { Once } from '@/shared/api/once'
import { common } from '@/shared/texts'
import AppButton from './AppButton.vue'
import GiveUpButton from './GiveUpButton.vue'
import ProblemNote from './ProblemNote.vue'

defineProps<{ once: Omit<Once<unknown>, 'run'>; submit?: boolean; disabled?: boolean; advice?: string }>()
defineEmits<{ click: []; givenUp: [] }>()
</script>

<template>
  <ProblemNote :text="once.problem" />
  <AppButton v-if="once.isUnsure" :busy="once.busy" @click="once.checkAgain()">{{ common('checkAgain') }}</AppButton>
  <AppButton v-else :submit="submit" :busy="once.busy" :disabled="disabled" @click="$emit('click')"><slot /></AppButton>
  <GiveUpButton :once="once" :advice="advice" @given-up="$emit('givenUp')" />
</template>
