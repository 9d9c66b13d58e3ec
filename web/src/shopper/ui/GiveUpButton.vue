<!-- Lets the person drop a `useOnce` request that got no reply. `advice` says where to see whether it went through. -->
<script setup lang="ts">
import type { Once } from '@/shared/api/once'
import { common } from '@/shared/texts'
import AppButton from './AppButton.vue'
import { confirm } from './confirm'
import { t } from './texts'

const props = defineProps<{ once: Omit<Once<unknown>, 'run'>; advice?: string }>()
const emit = defineEmits<{ givenUp: [] }>()

async function giveUp(): Promise<void> {
  if (!(await confirm(t('confirmGiveUp', { advice: props.advice ?? t('lookFirst') }), t('giveUpAnyway'), common('back')))) return
  props.once.giveUp()
  emit('givenUp')
}
</script>

<template>
  <AppButton v-if="once.isUnsure" look="quiet" :disabled="once.busy" @click="giveUp">{{ t('giveUp') }}</AppButton>
</template>
