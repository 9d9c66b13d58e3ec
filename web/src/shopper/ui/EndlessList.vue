<!-- Wraps a list with its loading, empty and error states, and loads more as its end comes into view. -->
<script setup lang="ts">
import { onScopeDispose, useTemplateRef, watch } from 'vue'
import LoadState from '@/shared/LoadState.vue'
import { t } from './texts'
import { type Pages, pageSize } from './usePages'

const props = defineProps<{ pages: Pages<unknown>; emptyText: string; compact?: boolean }>()

// The button exists only between loads, so each new one is observed afresh, even if it never left the view.
const moreButton = useTemplateRef<HTMLElement>('moreButton')
const observer = new IntersectionObserver(
  (entries) => {
    if (entries.some((entry) => entry.isIntersecting)) void props.pages.loadMore()
  },
  { rootMargin: '400px' },
)
watch(moreButton, (button) => {
  observer.disconnect()
  if (button) observer.observe(button)
})
onScopeDispose(() => observer.disconnect())
</script>

<template>
  <div class="stack">
    <slot v-if="pages.items.length > 0" />
    <LoadState
      :loading="pages.loading"
      :error="pages.error"
      :empty="pages.finished && pages.items.length === 0"
      :empty-text="emptyText"
      :compact="compact || pages.items.length > 0"
      @retry="pages.loadMore"
    >
      <template #empty><slot name="empty" /></template>
      <button v-if="!pages.finished" ref="moreButton" type="button" class="end muted" @click="pages.loadMore">
        {{ t('loadMore') }}
      </button>
      <p v-else-if="pages.items.length > pageSize" class="end muted">{{ t('theEnd') }}</p>
    </LoadState>
  </div>
</template>

<style scoped>
.end { padding: 14px; text-align: center; }
</style>
