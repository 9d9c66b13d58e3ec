<script setup lang="ts">
import { ElTag } from 'element-plus'
import type { Due } from '../types'
import { t } from './texts'

defineProps<{ due: Due }>()
</script>

<template>
  <template v-if="due.accountNumber">{{ due.accountNumber }}</template>
  <ElTag v-else type="danger" round disable-transitions>{{ t('noAccount') }}</ElTag>
  <span class="console-note">{{ [due.accountName, due.bankName].filter(Boolean).join(' · ') }}</span>
</template>
