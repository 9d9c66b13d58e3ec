<script setup lang="ts">
import { ref } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import { formatCount } from '@/shared/format'
import LoadState from '@/shared/LoadState.vue'
import { useLoad } from '@/shared/useLoad'
import ChoiceChips from '../ui/ChoiceChips.vue'
import { t } from './texts'

defineEmits<{ choose: [term: string] }>()

const days = ref(1)
const terms = useLoad(() => dataOf(api.GET('/search/hot', { params: { query: { days: days.value } } })), days)
</script>

<template>
  <section class="stack" :aria-label="t('hot')">
    <div class="head row">
      <h2 class="grow">{{ t('hot') }}</h2>
      <ChoiceChips v-model="days" :label="t('period')" :choices="[1, 3]" :name-of="(n) => (n === 1 ? t('today') : t('days', { n }))" />
    </div>
    <div class="panel">
      <LoadState compact :loading="terms.loading" :error="terms.error" :empty="!terms.data?.length" :empty-text="t('noHot')" @retry="terms.reload">
        <ol>
          <li v-for="({ term, count }, index) in terms.data" :key="term">
            <button type="button" class="row" @click="$emit('choose', term)">
              <b :class="index < 3 ? 'link' : 'low'" aria-hidden="true">{{ index + 1 }}</b>
              <span class="grow one-line">{{ term }}</span>
              <span class="muted">{{ t('searchers', { n: count, count: formatCount(count) }) }}</span>
            </button>
          </li>
        </ol>
      </LoadState>
    </div>
  </section>
</template>

<style scoped>
.head { padding-left: 4px; }
.panel { padding-top: 8px; padding-bottom: 8px; }
ol { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0 24px; margin: 0; padding: 0; list-style: none; }
button { width: 100%; min-height: 38px; text-align: left; }
.low { color: var(--muted); }
</style>
