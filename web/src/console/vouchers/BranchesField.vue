<!-- Which of its merchant's other branches take a shop's voucher. A shop without any shows nothing. -->
<script setup lang="ts">
import { ElButton, ElCheckbox, ElFormItem } from 'element-plus'
import { computed, watch } from 'vue'
import LoadState from '@/shared/LoadState.vue'
import type { Load } from '@/shared/useLoad'
import { type Branch, readIds, writeIds } from './branches'
import { t } from './texts'

const props = defineProps<{ shopId?: number; branches: Load<Branch[]> }>()
const text = defineModel<string>({ required: true })

const chosen = computed<number[]>({ get: () => readIds(text.value), set: (ids) => (text.value = writeIds(ids)) })
const all = computed<Branch[]>(() => props.branches.data ?? [])
const others = computed<number[]>(() => all.value.filter(({ id, isOpen }) => isOpen && id !== props.shopId).map(({ id }) => id))

watch(() => props.shopId, () => (text.value = ''))

function toggle(id: number): void {
  chosen.value = chosen.value.includes(id) ? chosen.value.filter((other) => other !== id) : [...chosen.value, id]
}
</script>

<template>
  <ElFormItem v-if="branches.error || all.some(({ id }) => id !== shopId)" class="whole" :label="t('branches')" prop="shopIds" for="">
    <LoadState compact :loading="branches.loading" :error="branches.error" @retry="branches.reload">
      <ElCheckbox v-for="{ id, name, isOpen } in all" :key="id" :model-value="id === shopId || chosen.includes(id)" :disabled="id === shopId" @change="toggle(id)">
        {{ isOpen ? name : t('notOpen', { name }) }}
      </ElCheckbox>
      <ElButton v-if="others.length > 1" link type="primary" @click="chosen = others">{{ t('allBranches') }}</ElButton>
    </LoadState>
  </ElFormItem>
</template>

<style scoped>
.el-checkbox { height: auto; min-height: 32px; margin-right: 20px; white-space: normal; }
</style>
