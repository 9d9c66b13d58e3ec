<!-- A form's item for the reason that a correction must give. -->
<script setup lang="ts">
import { ElFormItem, ElInput } from 'element-plus'
import { words } from '../texts'
import { requiredText } from './rules'

defineProps<{ hint?: string }>()
const reason = defineModel<string>({ required: true })
</script>

<template>
  <ElFormItem class="whole" :label="words('reason')" prop="reason" :rules="requiredText()">
    <ElInput v-model="reason" type="textarea" :rows="2" maxlength="255" />
    <span class="console-note">{{ hint ?? words('reasonHint') }}</span>
  </ElFormItem>
</template>
