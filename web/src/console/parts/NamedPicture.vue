<script setup lang="ts">
import AppAvatar from '@/shared/AppAvatar.vue'
import AppPicture from '@/shared/AppPicture.vue'

defineProps<{ src?: string; note?: string; isPerson?: boolean }>()
</script>

<template>
  <div class="named-picture">
    <AppAvatar v-if="isPerson" :src="src" :size="36" />
    <AppPicture v-else class="cover" :src="src" thumbnail />
    <div>
      <b><slot /></b>
      <span v-if="note" class="console-note">{{ note }}</span>
    </div>
  </div>
</template>

<style scoped>
.named-picture { display: flex; align-items: center; gap: 12px; overflow-wrap: anywhere; }
.cover { width: 44px; height: 44px; border-radius: 12px; }
b { font-weight: 600; }
</style>
