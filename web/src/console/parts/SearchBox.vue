<!-- Reports its text on Enter, on leaving and on clearing, so that half a phone number is never looked up. -->
<script setup lang="ts">
import { Search } from '@element-plus/icons-vue'
import { ElInput } from 'element-plus'
import { ref, watch } from 'vue'

defineProps<{ label: string; maxlength: number }>()
const applied = defineModel<string | undefined>({ required: true })

const typed = ref('')
watch(applied, (text) => (typed.value = text ?? ''), { immediate: true })
</script>

<template>
  <ElInput
    v-model="typed"
    :placeholder="label"
    :aria-label="label"
    :maxlength="maxlength"
    :prefix-icon="Search"
    enterkeyhint="search"
    clearable
    @change="applied = $event.trim()"
  />
</template>
