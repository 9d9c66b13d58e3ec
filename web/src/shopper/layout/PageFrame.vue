<!-- A screen's title bar and column. The `bar` slot takes the title's place. -->
<script setup lang="ts">
import { useRoute, useRouter } from 'vue-router'
import { common } from '@/shared/texts'
import { usePageTitle } from '@/shared/usePageTitle'
import AppIcon from '../ui/AppIcon.vue'
import { goBack } from './history'

const props = defineProps<{ title: string; wide?: boolean }>()

const router = useRouter()
const canGoBack = !useRoute().meta.hasTabBar

usePageTitle(() => props.title)
</script>

<template>
  <main class="page" :class="{ wide }">
    <div class="bar row">
      <button v-if="canGoBack" type="button" class="icon-button back" :aria-label="common('back')" @click="goBack(router)">
        <AppIcon name="arrow-left" />
      </button>
      <slot name="bar">
        <h1 class="grow one-line">{{ title }}</h1>
      </slot>
      <slot name="actions" />
    </div>
    <div class="content stack"><slot /></div>
  </main>
</template>

<style scoped>
.page { margin: 0 auto; }
.bar { position: sticky; z-index: 10; top: env(safe-area-inset-top); height: var(--bar-height); padding: 0 12px; background: #fff; }
.back { margin: 0 -4px 0 -8px; }
h1 { font-size: 17px; }
.content { padding: var(--gap); }
@media (min-width: 900px) {
  .page { max-width: 700px; }
  .wide { max-width: 1180px; }
  .bar { position: static; padding: 8px var(--gap) 0; background: none; }
  .back { margin: 0 4px 0 0; background: #fff; font-size: 16px; }
  h1 { font-size: 22px; }
  .content { padding-top: 4px; }
}
</style>
