<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import { onReturn } from '@/shared/onReturn'
import ReviewItem from '../reviews/ReviewItem.vue'
import EndlessList from '../ui/EndlessList.vue'
import { usePages } from '../ui/usePages'
import { t } from './texts'

const props = defineProps<{ voucherId: number }>()

const reviews = usePages((page) => dataOf(api.GET('/review/of/voucher', { params: { query: { id: props.voucherId, ...page } } })))
onReturn(reviews.refresh)
</script>

<template>
  <section class="panel stack" :aria-label="t('reviews')">
    <h2>{{ t('reviews') }}</h2>
    <EndlessList :pages="reviews" :empty-text="t('noReviews')" compact>
      <ReviewItem v-for="review in reviews.items" :key="review.id" :review="review" />
    </EndlessList>
  </section>
</template>
