<!-- An order's number. It leads to the order's whole story, or for an owner to its row among their orders. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { actsAs } from '@/shared/session'

defineProps<{ id: string }>()
</script>

<template>
  <RouterLink :to="actsAs('support', 'finance') ? `/console/orders/${id}` : `/console/orders?id=${id}`">{{ id }}</RouterLink>
</template>

<style scoped>
a { color: var(--brand-text); text-decoration: none; white-space: nowrap; }
a:hover { text-decoration: underline; }
</style>
