<!-- What a review says, with the shop's reply. -->
<script setup lang="ts">
import type { Review } from '../api/types'
import AppPicture from '../AppPicture.vue'
import { defineTexts } from '../i18n'
import { splitPictures } from '../pictures'
import StarRating from '../StarRating.vue'
import { common } from '../texts'

defineProps<{ review: Review }>()

const t = defineTexts('reviewContent', {
  redeemed: ['到店消费', 'Redeemed here'],
  reply: ['商家回复', 'Reply from the shop'],
})
</script>

<template>
  <div class="review-content">
    <p><StarRating :score="review.stars" /><span v-if="review.redeemed" class="mark">✓ {{ t('redeemed') }}</span></p>
    <p v-if="review.text" class="typed">{{ review.text }}</p>
    <div v-if="review.images" class="pictures">
      <a v-for="(address, index) in splitPictures(review.images)" :key="index" :href="address.startsWith('/imgs/') ? address : undefined" target="_blank">
        <AppPicture :src="address" :alt="common('picture', { n: index + 1 })" thumbnail />
      </a>
    </div>
    <p v-if="review.reply" class="reply typed"><b>{{ t('reply') }}</b>{{ review.reply }}</p>
  </div>
</template>

<style scoped>
.review-content { display: grid; gap: 6px; text-align: left; }
p { margin: 0; }
.typed { white-space: pre-wrap; }
.mark { margin-left: 8px; padding: 1px 6px; border-radius: 5px; background: #e6f6ed; color: var(--success); font-size: 11px; white-space: nowrap; }
.pictures { display: flex; flex-wrap: wrap; gap: 6px; }
.picture { width: 92px; height: 92px; border-radius: 8px; }
.reply { padding: 8px 10px; border-radius: 8px; background: var(--page); font-size: 13px; }
b { display: block; color: var(--muted); font-size: 12px; }
</style>
