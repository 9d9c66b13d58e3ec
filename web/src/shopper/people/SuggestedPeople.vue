<!-- Those just followed stay in the list, so that a slip can be undone. -->
<script setup lang="ts">
import { ref } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import LoadState from '@/shared/LoadState.vue'
import { useLoad } from '@/shared/useLoad'
import PersonRow from './PersonRow.vue'
import { t } from './texts'

const firstFew = 3

const people = useLoad(() => dataOf(api.GET('/follow/suggested')))
const showsAll = ref(false)
</script>

<template>
  <section v-if="people.data?.length || people.error" class="panel stack" :aria-label="t('suggested')">
    <div class="row">
      <h2 class="grow">{{ t('suggested') }}</h2>
      <button v-if="people.data && people.data.length > firstFew" type="button" class="muted" :aria-expanded="showsAll" @click="showsAll = !showsAll">
        {{ t(showsAll ? 'showFewer' : 'showMore') }}
      </button>
    </div>
    <LoadState compact :error="people.error" @retry="people.reload">
      <ul class="stack">
        <li v-for="person in people.data?.slice(0, showsAll ? undefined : firstFew)" :key="person.id">
          <PersonRow :person="person" :note="t('mutual', { n: person.mutual })" />
        </li>
      </ul>
    </LoadState>
  </section>
</template>

<style scoped>
h2 { font-size: 15px; }
</style>
