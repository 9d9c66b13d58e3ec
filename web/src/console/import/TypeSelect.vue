<script setup lang="ts">
import { ElOption, ElSelect } from 'element-plus'
import type { ShopType } from '@/shared/api/types'
import { shopTypeName } from '@/shared/shopTypes'

defineProps<{ types: ShopType[] }>()
const id = defineModel<number | undefined>({ required: true })
</script>

<template>
  <ElSelect v-model="id" clearable :persistent="false">
    <ElOption v-for="type in types" :key="type.id" :value="type.id" :label="shopTypeName(type)" />
  </ElSelect>
</template>
