<script setup lang="ts" generic="Choice extends string | number">
defineProps<{ label: string; choices: readonly Choice[]; nameOf: (choice: Choice) => string }>()
const chosen = defineModel<Choice>({ required: true })
</script>

<template>
  <div class="choices row" role="group" :aria-label="label">
    <button v-for="choice in choices" :key="choice" type="button" class="chip" :aria-pressed="choice === chosen" @click="chosen = choice">
      {{ nameOf(choice) }}
    </button>
  </div>
</template>

<style scoped>
.choices.row { flex: none; gap: 6px; }
</style>
