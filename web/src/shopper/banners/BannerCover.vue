<!-- A banner's words, over its picture if it has one. -->
<script setup lang="ts">
import type { Banner } from '@/shared/api/types'
import AppPicture from '@/shared/AppPicture.vue'

defineProps<{ banner: Banner; inFull?: boolean }>()
</script>

<template>
  <div class="cover" :class="{ illustrated: banner.image, full: inFull }">
    <AppPicture v-if="banner.image" :src="banner.image" />
    <div class="words">
      <h2 :class="{ 'one-line': !inFull }">{{ banner.title }}</h2>
      <p v-if="banner.subTitle" :class="{ 'one-line': !inFull }">{{ banner.subTitle }}</p>
    </div>
  </div>
</template>

<style scoped>
.cover { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); align-items: center; overflow: hidden; min-height: 104px; border-radius: var(--radius); background: linear-gradient(110deg, #c81e1e, #e2560f); color: #fff; }
.full { min-height: 160px; }
.illustrated { align-items: end; }
.cover .picture { position: absolute; inset: 0; }
.words { position: relative; padding: 10px 16px; }
.illustrated .words { padding-top: 26px; background: linear-gradient(#0000, #000a 70%); text-shadow: 0 1px 3px #0008; }
h2 { font-size: 19px; line-height: 1.35; }
p { font-size: 13px; }
@media (min-width: 900px) {
  .cover { min-height: 160px; }
  .full { min-height: 260px; }
  .words { padding: 16px 24px; }
  h2 { font-size: 24px; }
}
</style>
