<!-- Shows nothing to the author. -->
<script setup lang="ts">
import { ref } from 'vue'
import type { ReportKind } from '@/shared/api/types'
import { me } from '@/shared/session'
import { useLoginCheck } from '../ui/useAction'
import ReportSheet from './ReportSheet.vue'
import { t } from './texts'

const props = defineProps<{ kind: ReportKind; subjectId: number; authorId: number }>()

const isOpen = ref(false)
const checkLogin = useLoginCheck({ name: `report.${props.kind}.${props.subjectId}`, fulfil: () => (isOpen.value = true) })
</script>

<template>
  <template v-if="authorId !== me?.id">
    <button type="button" class="muted" :aria-label="t(kind)" @click="isOpen = checkLogin()">{{ t('report') }}</button>
    <Teleport v-if="isOpen" to=".shopper"><ReportSheet :kind="kind" :subject-id="subjectId" @close="isOpen = false" /></Teleport>
  </template>
</template>

<style scoped>
button { flex: none; padding: 3px 4px; }
</style>
