<!-- The file's own types that the site does not know, each with a choice of the site's. -->
<script setup lang="ts">
import { ElFormItem } from 'element-plus'
import type { ShopType } from '@/shared/api/types'
import { t } from './texts'
import TypeSelect from './TypeSelect.vue'
import type { TypeMatch } from './useImport'

defineProps<{ types: ShopType[] }>()
const matches = defineModel<TypeMatch[]>({ required: true })

function match(name: string, typeId?: number): void {
  matches.value = matches.value.map((one) => (one.name === name ? { ...one, typeId } : one))
}
</script>

<template>
  <section :aria-label="t('matching')">
    <h2>{{ t('matching') }}</h2>
    <p class="console-note">{{ t('matchingHint') }}</p>
    <div class="matches">
      <ElFormItem v-for="{ name, rows, typeId } in matches" :key="name" :label="t('typeRows', { name, n: rows })">
        <TypeSelect :model-value="typeId" :types="types" :placeholder="t('chooseType')" @update:model-value="match(name, $event)" />
      </ElFormItem>
    </div>
  </section>
</template>

<style scoped>
p { margin: 2px 0 10px; }
.matches { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 220px), 1fr)); align-items: end; column-gap: 24px; }
</style>
