<!-- All terms of a voucher or an order, under their headings. -->
<script setup lang="ts">
import { computed } from 'vue'
import { type Term, type Terms, termsInWords } from './terms'
import { t } from './texts'

const props = defineProps<{ terms: Terms }>()

const topics = computed<[Term['topic'], string][]>(() => {
  const lines = new Map<Term['topic'], string[]>()
  for (const { topic, text } of termsInWords(props.terms)) lines.set(topic, [...(lines.get(topic) ?? []), text])
  return [...lines].map(([topic, texts]) => [topic, texts.join('\n')])
})
</script>

<template>
  <dl>
    <template v-for="[topic, text] in topics" :key="topic">
      <dt>{{ t(topic) }}</dt>
      <dd class="as-typed">{{ text }}</dd>
    </template>
  </dl>
</template>

<style scoped>
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); grid-gap: 6px 14px; font-size: 13px; }
dt { color: var(--muted); }
</style>
