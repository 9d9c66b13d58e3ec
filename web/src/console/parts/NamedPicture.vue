<script setup lang="ts">
import AppPicture from '@/shared/AppPicture.vue'

defineProps<{ src?: string; note?: string; round?: boolean }>()
</script>

<template>
  <div class="named-picture">
    <AppPicture :src="src" :class="{ round }" thumbnail />
    <div>
      <b><slot /></b>
      <span v-if="note" class="console-note">{{ note }}</span>
    </div>
  </div>
</template>

<style scoped>
.named-picture { display: flex; align-items: center; gap: 12px; overflow-wrap: anywhere; }
.picture { width: 44px; height: 44px; border-radius: 12px; }
.picture.round { width: 36px; height: 36px; border-radius: 50%; }
b { font-weight: 600; }
</style>
