<script setup lang="ts">
import { computed } from 'vue'
import BlogWaterfall from '../blogs/BlogWaterfall.vue'
import ShopCard from '../shops/ShopCard.vue'
import ChoiceChips from '../ui/ChoiceChips.vue'
import EndlessList from '../ui/EndlessList.vue'
import { t } from './texts'
import { useSearch } from './useSearch'

const props = defineProps<{ term: string; asked?: string }>()
const emit = defineEmits<{ choose: [kind: string] }>()

const kinds = ['shops', 'blogs'] as const
type Kind = (typeof kinds)[number]

const found = useSearch(props.term)
const kind = computed<Kind>({
  get: () => kinds.find((one) => one === props.asked) ?? kinds.find((one) => found[one].items.length > 0) ?? 'shops',
  set: (one) => {
    emit('choose', one)
    // Both lists fail with their one request, and the hidden one has not been retried.
    if (found[one].error) void found[one].loadMore()
  },
})

function nameOf(one: Kind): string {
  const { items, finished } = found[one]
  return finished || items.length > 0 ? `${t(one)} ${items.length}${finished ? '' : '+'}` : t(one)
}
</script>

<template>
  <ChoiceChips v-model="kind" :label="t('results')" :choices="kinds" :name-of="nameOf" />
  <EndlessList v-if="kind === 'shops'" :pages="found.shops" :empty-text="t('noShops', { term })">
    <ShopCard v-for="shop in found.shops.items" :key="shop.id" :shop="shop" />
  </EndlessList>
  <EndlessList v-else :pages="found.blogs" :empty-text="t('noBlogs', { term })"><BlogWaterfall :blogs="found.blogs.items" /></EndlessList>
</template>
