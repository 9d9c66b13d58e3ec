<script setup lang="ts">
import { ElTag } from 'element-plus'
import { type ShopStatus, shopStatusName, statusTones } from './status'

defineProps<{ status: ShopStatus; isMerged?: boolean }>()
</script>

<template>
  <ElTag :type="statusTones[status]" round disable-transitions>{{ shopStatusName(isMerged ? 'merged' : status) }}</ElTag>
</template>
