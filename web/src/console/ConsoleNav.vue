<script setup lang="ts">
import { RouterLink, useRoute } from 'vue-router'
import { groups, mayOpen, sectionAt } from './sections'
import { words } from './texts'

const route = useRoute()
</script>

<template>
  <nav :aria-label="words('sections')">
    <div>
      <RouterLink v-for="{ path, text, icon } in groups.flatMap((group) => group.sections).filter(mayOpen)" :key="path" :to="path" :class="{ current: sectionAt(route.path)?.path === path }">
        <component :is="icon" aria-hidden="true" />{{ words(text) }}
      </RouterLink>
    </div>
  </nav>
</template>

<style scoped>
nav { background: #26201d; }
div { position: sticky; top: env(safe-area-inset-top); display: grid; gap: 2px; overflow-y: auto; max-height: 100dvh; padding: 12px; }
a { display: flex; align-items: center; gap: 10px; padding: 6px 12px; border-radius: 10px; color: #d5ccc4; text-decoration: none; white-space: nowrap; }
a:hover { background: #ffffff14; color: #fff; }
a.current { background: var(--brand-text); color: #fff; font-weight: 600; }
svg { flex: none; width: 18px; }

@media (max-width: 900px) {
  div { display: flex; flex-wrap: wrap; gap: 0; padding: 0 8px 8px; }
  a { padding: 7px; font-size: 13px; }
  svg { display: none; }
}
</style>
