<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import PageFrame from '../layout/PageFrame.vue'
import ChoiceChips from '../ui/ChoiceChips.vue'
import SubscribedNews from './SubscribedNews.vue'
import SubscribedShops from './SubscribedShops.vue'
import { t } from './texts'

const props = defineProps<{ asked?: string }>()

const lists = ['news', 'shops'] as const

const router = useRouter()
const shown = computed<(typeof lists)[number]>({
  get: () => lists.find((one) => one === props.asked) ?? 'news',
  set: (show) => void router.replace({ query: { show } }),
})
</script>

<template>
  <PageFrame :title="t('subscriptions')">
    <ChoiceChips v-model="shown" :label="t('show')" :choices="lists" :name-of="t" />
    <SubscribedNews v-if="shown === 'news'" />
    <SubscribedShops v-else />
  </PageFrame>
</template>
