<!-- The limits on buying and using a voucher, as short as a card needs them. -->
<script setup lang="ts">
import { computed } from 'vue'
import { type Terms, termsInWords } from '../deals/terms'

const { terms } = defineProps<{ terms: Terms }>()

const tags = computed<string[]>(() => termsInWords(terms).flatMap(({ tag }) => tag ?? []))
</script>

<template>
  <ul v-if="tags.length > 0" class="terms">
    <li v-for="tag in tags" :key="tag" class="tag quiet">{{ tag }}</li>
  </ul>
</template>

<style scoped>
.terms { display: flex; flex-wrap: wrap; gap: 4px; margin: 2px 0; }
li { max-width: 100%; }
</style>
