<script setup lang="ts">
import { computed } from 'vue'
import { useServerNow } from '@/shared/clock'
import { hoursTickMs, isOpenAt } from './hours'
import { t } from './texts'

const props = defineProps<{ hours?: string }>()

const now = useServerNow(hoursTickMs)
const isOpen = computed<boolean | undefined>(() => isOpenAt(props.hours ?? '', now.value))
</script>

<template>
  <span v-if="isOpen !== undefined" class="tag" :class="isOpen ? 'good' : 'quiet'">{{ t(isOpen ? 'openNow' : 'closedNow') }}</span>
</template>
