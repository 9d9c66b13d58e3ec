<script setup lang="ts">
import { computed } from 'vue'
import { isOpenNow } from './hours'
import { t } from './texts'

const props = defineProps<{ hours?: string }>()

const isOpen = computed<boolean | undefined>(() => isOpenNow(props.hours ?? ''))
</script>

<template>
  <span v-if="isOpen !== undefined" class="tag" :class="isOpen ? 'good' : 'quiet'">{{ t(isOpen ? 'openNow' : 'closedNow') }}</span>
</template>
