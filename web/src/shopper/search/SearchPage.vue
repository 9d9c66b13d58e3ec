<script setup lang="ts">
import { onMounted, ref, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { keptForMe } from '@/shared/leftovers'
import CategoryGrid from '../home/CategoryGrid.vue'
import PageFrame from '../layout/PageFrame.vue'
import AppButton from '../ui/AppButton.vue'
import HotSearches from './HotSearches.vue'
import SearchResults from './SearchResults.vue'
import { t } from './texts'

const { term = '' } = defineProps<{ term?: string; asked?: string }>()

const router = useRouter()
const input = useTemplateRef<HTMLInputElement>('input')
const typed = ref(term)
const kept = keptForMe<string[]>('searches')
const recent = ref(kept.read() ?? [])

watch(() => term, () => (typed.value = term))
watch(recent, kept.write)
onMounted(() => term || input.value?.focus())

// Only on submit: the server counts every search towards the hot ones.
function search(text: string): void {
  if (text) recent.value = [...new Set([text, ...recent.value])].slice(0, 10)
  void router.replace({ query: text ? { q: text } : {} })
}
</script>

<template>
  <PageFrame :title="t('search')">
    <template #bar>
      <form class="grow row" role="search" @submit.prevent="search(typed)">
        <input ref="input" v-model.trim="typed" type="search" class="input" maxlength="64" :aria-label="t('prompt')" :placeholder="t('prompt')" />
        <AppButton submit size="small">{{ t('search') }}</AppButton>
      </form>
    </template>
    <SearchResults v-if="term" :key="term" :term="term" :asked="asked" @choose="router.replace({ query: { q: term, show: $event } })" />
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
  </PageFrame>
</template>

<style scoped>
form .input { min-height: 36px; padding: 4px 14px; border-color: var(--brand); border-radius: 18px; background: #fff; }
.recent { flex-wrap: wrap; }
.chip { max-width: 100%; }
</style>
