<!-- What someone brought outlives their account. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { common } from '@/shared/texts'

defineProps<{ sharer: { sharerId: number; sharerName?: string } }>()
</script>

<template>
  <RouterLink v-if="sharer.sharerName" class="console-link" :to="`/people/${sharer.sharerId}`">{{ sharer.sharerName }}</RouterLink>
  <span v-else>{{ common('formerUser') }}</span>
</template>
