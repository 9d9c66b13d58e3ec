<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import LoadState from '@/shared/LoadState.vue'
import { onReturn } from '@/shared/onReturn'
import { useLoad } from '@/shared/useLoad'
import ConsoleScreen from '../parts/ConsoleScreen.vue'
import SearchBox from '../parts/SearchBox.vue'
import { useNumberFilter, useTextFilter } from '../parts/useTable'
import { words } from '../texts'
import type { FoundPerson } from '../types'
import PeopleFound from './PeopleFound.vue'
import PersonFile from './PersonFile.vue'
import { t } from './texts'

const maxSearchLength = 80

const router = useRouter()
const q = useTextFilter('q', maxSearchLength)
const chosenId = useNumberFilter('person')
const found = useLoad(async () => (q.value ? dataOf(api.GET('/admin/desk', { params: { query: { q: q.value } } })) : undefined), q)
onReturn(found.refresh)

const people = computed<FoundPerson[]>(() => found.data?.people ?? [])
const person = computed<FoundPerson | undefined>(() => people.value.find(({ id }) => people.value.length === 1 || id === chosenId.value))

/** Also forgets who was chosen, and the page of their orders. */
function searchFor(text?: string): void {
  void router.replace({ query: { q: text || undefined } })
}

/** The old number no longer finds someone whose phone was changed. */
function follow(newPhone?: string): void {
  if (newPhone && newPhone !== q.value) searchFor(newPhone)
  else void found.refresh()
}
</script>

<template>
  <ConsoleScreen :title="words('desk')" :hint="t('hint')">
    <div class="console-stack">
      <div role="search"><SearchBox :model-value="q" :label="t('search')" :maxlength="maxSearchLength" size="large" @update:model-value="searchFor" /></div>
      <template v-if="person">
        <RouterLink v-if="people.length > 1" class="console-link" :to="{ query: { q } }">← {{ t('others') }}</RouterLink>
        <PersonFile :key="person.id" :person="person" @phone-closed="follow" />
      </template>
      <div v-else class="console-card">
        <LoadState :loading="found.loading" :error="found.error" :empty="people.length === 0" :empty-text="t(q ? 'nobody' : 'howTo')" @retry="found.reload">
          <PeopleFound :people="people" :has-more="found.data?.hasMore" />
        </LoadState>
      </div>
    </div>
  </ConsoleScreen>
</template>

<style scoped>
[role='search'] { max-width: 560px; }
</style>
