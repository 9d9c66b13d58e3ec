<!-- A form's fields. They are locked while a request is under way or unanswered, as it would not carry later changes. -->
<script setup lang="ts">
defineProps<{ locked: boolean }>()
</script>

<template>
  <fieldset :disabled="locked"><div class="stack"><slot /></div></fieldset>
</template>

<style scoped>
fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
fieldset:disabled { opacity: 0.7; }
</style>
