<!-- Warns of likely duplicates while a new shop is typed. -->
<script setup lang="ts">
import DuplicateList from './DuplicateList.vue'
import { useDuplicates } from './duplicates'
import type { ShopForm } from './form'

const { form } = defineProps<{ form: ShopForm }>()

const duplicates = useDuplicates(form)
</script>

<template>
  <DuplicateList :shops="duplicates ?? []" />
</template>
