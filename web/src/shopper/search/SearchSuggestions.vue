<!-- What the text so far may stand for. Should that not load, the text can still be searched for. -->
<script setup lang="ts">
import { computed, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import type { DataAt } from '@/shared/api/types'
import { shopTypeName } from '@/shared/shopTypes'
import { useLoad } from '@/shared/useLoad'
import { devicePlace, siteCentre } from '../shops/position'
import AppIcon from '../ui/AppIcon.vue'
import { t } from './texts'

type Suggestion = DataAt<'/search/suggest'>[number]

const props = defineProps<{ text: string }>()
defineEmits<{ search: []; follow: [text: string] }>()

const pauseMs = 150
const looks: Record<Suggestion['kind'], { icon: string; address: string }> = {
  type: { icon: 'apps-o', address: '/shops?type=' },
  shop: { icon: 'shop-o', address: '/shops/' },
  voucher: { icon: 'coupon-o', address: '/deals/' },
}

const found = useLoad(() => dataOf(api.GET('/search/suggest', { params: { query: { q: props.text, ...(devicePlace.value ?? siteCentre()) } } })))
// The earlier ones stay until the next come, so that the list does not blink with each key.
const suggestions = computed<Suggestion[]>(() => (found.error ? [] : (found.data ?? [])))

watch(() => props.text, (_text, _before, onCleanup) => {
  const timer = setTimeout(found.reload, pauseMs)
  onCleanup(() => clearTimeout(timer))
})
</script>

<template>
  <ul class="suggestions panel" :aria-label="t('suggestions')">
    <li>
      <button type="button" class="row link" @click="$emit('search')"><AppIcon name="search" /><span class="grow one-line">{{ t('searchFor', { term: text }) }}</span></button>
    </li>
    <li v-for="{ kind, id, text: name, detail } in suggestions" :key="`${kind}.${id}`">
      <RouterLink :to="looks[kind].address + id" class="row" @click="$emit('follow', name)">
        <AppIcon :name="looks[kind].icon" />
        <span class="grow one-line">{{ kind === 'type' ? shopTypeName({ name }) : name }}</span>
        <span class="detail muted one-line">{{ kind === 'type' ? t('category') : detail }}</span>
      </RouterLink>
    </li>
  </ul>
</template>

<style scoped>
.suggestions { padding: 2px 14px; }
li + li { border-top: 1px solid var(--line); }
li .row { width: 100%; min-height: 46px; text-align: left; }
a { color: inherit; }
.van-icon { font-size: 17px; }
a .van-icon { color: var(--muted); }
.detail { max-width: 40%; }
</style>
