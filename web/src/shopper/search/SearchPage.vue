<script setup lang="ts">
import { onMounted, ref, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { keptForMe } from '@/shared/leftovers'
import CategoryGrid from '../home/CategoryGrid.vue'
import PageFrame from '../layout/PageFrame.vue'
import { locateIfAllowed } from '../shops/position'
import AppButton from '../ui/AppButton.vue'
import type { SearchOptions } from './filters'
import HotSearches from './HotSearches.vue'
import SearchResults from './SearchResults.vue'
import SearchSuggestions from './SearchSuggestions.vue'
import { t } from './texts'

const { term = '' } = defineProps<{ term?: string; options: SearchOptions }>()

const maxLength = 64

const router = useRouter()
const input = useTemplateRef<HTMLInputElement>('input')
const typed = ref(term)
/** The text that suggestions are shown for. Unlike `typed`, it has the pinyin that an input method is still composing. */
const draft = ref('')
const kept = keptForMe<string[]>('searches')
const recent = ref(kept.read() ?? [])

watch(() => term, () => {
  typed.value = term
  draft.value = ''
})
watch(recent, kept.write)
onMounted(() => term || input.value?.focus())
void locateIfAllowed()

// A field's own limit holds neither while composing nor for a suggestion's text.
function limited(text: string): string {
  return [...text.trim()].slice(0, maxLength).join('')
}

function textInField(): string {
  return limited(input.value?.value ?? '')
}

function remember(text: string): void {
  recent.value = [...new Set([limited(text), ...recent.value])].slice(0, 10)
}

// Only on submit: the server counts every search towards the hot ones.
function search(text: string): void {
  // It ends any composing, and puts a phone's keyboard away.
  if (text) input.value?.blur()
  if (text) remember(text)
  draft.value = ''
  void router.replace({ query: text ? { q: text } : {} })
}
</script>

<template>
  <PageFrame :title="t('search')">
    <template #bar>
      <form class="grow row" role="search" @submit.prevent="search(textInField())">
        <input ref="input" v-model.trim="typed" type="search" class="input" :maxlength="maxLength" autocomplete="off" :aria-label="t('prompt')" :placeholder="t('prompt')" @input="draft = textInField()" />
        <AppButton submit size="small">{{ t('search') }}</AppButton>
      </form>
    </template>
    <SearchSuggestions v-if="draft" :text="draft" @search="search(draft)" @follow="remember" />
    <div v-show="!draft" class="stack">
      <SearchResults v-if="term" :key="term" :term="term" :options="options" />
      <template v-else>
        <template v-if="recent.length > 0">
          <div class="row section-title">
            <h2 class="grow">{{ t('recent') }}</h2>
            <button type="button" class="muted" @click="recent = []">{{ t('clearRecent') }}</button>
          </div>
          <div class="recent row">
            <button v-for="text in recent" :key="text" type="button" class="chip one-line" @click="search(text)">{{ text }}</button>
          </div>
        </template>
        <HotSearches @choose="search" />
        <h2 class="section-title">{{ t('browse') }}</h2>
        <CategoryGrid />
      </template>
    </div>
  </PageFrame>
</template>

<style scoped>
form .input { min-height: 36px; padding: 4px 14px; border-color: var(--brand); border-radius: 18px; background: #fff; }
.recent { flex-wrap: wrap; }
.chip { max-width: 100%; }
</style>
