<!-- One of Vant's icons. They are glyphs of a font, which a screen reader would try to pronounce. -->
<script setup lang="ts">
import { Icon as VanIcon } from 'vant'

defineProps<{ name: string }>()
</script>

<template>
  <VanIcon :name="name" aria-hidden="true" />
</template>
