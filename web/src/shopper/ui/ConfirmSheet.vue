<script setup lang="ts">
import { onScopeDispose, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useDoubleTapGuard } from '@/shared/doubleTaps'
import { common } from '@/shared/texts'
import AppButton from './AppButton.vue'
import AppSheet from './AppSheet.vue'
import { openQuestion } from './confirm'

// This is mounted for as long as the shopper's app is.
useDoubleTapGuard()

/** A question is about the screen that asked it, and goes with that screen. */
function withdraw(): void {
  openQuestion.value?.answer(false)
}

watch(useRouter().currentRoute, withdraw, { flush: 'sync' })
onScopeDispose(withdraw)
</script>

<template>
  <AppSheet v-if="openQuestion" :title="openQuestion.text" @close="openQuestion?.answer(false)">
    <AppButton @click="openQuestion.answer(true)">{{ openQuestion.action }}</AppButton>
    <AppButton look="quiet" @click="openQuestion.answer(false)">{{ openQuestion.decline ?? common('cancel') }}</AppButton>
  </AppSheet>
</template>
