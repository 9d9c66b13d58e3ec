<!-- While this is mounted, printing the page gives only the card, at the size of A6. -->
<script setup lang="ts">
import { onMounted, onUnmounted } from 'vue'

defineProps<{ src: string }>()

onMounted(() => document.body.classList.add('prints-card'))
onUnmounted(() => document.body.classList.remove('prints-card'))
</script>

<template>
  <Teleport to="body"><img class="printed-card" :src="src" alt="" /></Teleport>
</template>

<style>
.printed-card { display: none; }

@media print {
  body.prints-card { background: none; }
  body.prints-card > :not(.printed-card) { display: none !important; }
  .printed-card { display: block; width: 105mm; max-width: 100%; margin: auto; outline: 1px dashed #bbb; }
}
</style>
