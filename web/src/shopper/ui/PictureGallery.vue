<script setup lang="ts">
import { showImagePreview, type SwipeInstance, Swipe as VanSwipe, SwipeItem as VanSwipeItem } from 'vant'
import { ref, useTemplateRef } from 'vue'
import AppPicture from '@/shared/AppPicture.vue'
import AppIcon from './AppIcon.vue'
import { t } from './texts'

const props = defineProps<{ pictures: string[] }>()

const swipe = useTemplateRef<SwipeInstance>('swipe')
const shown = ref(0)

function enlarge(): void {
  const preview = showImagePreview({
    images: props.pictures,
    startPosition: shown.value,
    closeable: true,
    showIndex: props.pictures.length > 1,
    // Enough to read a wide menu on a narrow phone.
    maxZoom: 20,
    onClose: () => window.removeEventListener('keydown', closeOnEscape),
  })
  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key === 'Escape') preview?.close()
  }
  window.addEventListener('keydown', closeOnEscape)
}
</script>

<template>
  <div class="gallery">
    <AppPicture v-if="pictures.length === 0" />
    <VanSwipe v-else ref="swipe" :show-indicators="false" @change="shown = $event">
      <VanSwipeItem v-for="(address, index) in pictures" :key="index">
        <button type="button" :inert="index !== shown" :aria-label="t('enlarge', { n: index + 1 })" @click="enlarge">
          <AppPicture :src="address" />
        </button>
      </VanSwipeItem>
    </VanSwipe>
    <div v-if="pictures.length > 1" class="pager">
      <button type="button" :aria-label="t('previousPicture')" @click="swipe?.prev()"><AppIcon name="arrow-left" /></button>
      {{ shown + 1 }} / {{ pictures.length }}
      <button type="button" :aria-label="t('nextPicture')" @click="swipe?.next()"><AppIcon name="arrow" /></button>
    </div>
  </div>
</template>

<style scoped>
.gallery { position: relative; overflow: hidden; border-radius: var(--radius); }
.gallery .van-swipe, .gallery > .picture { position: absolute; inset: 0; }
.van-swipe button, .van-swipe .picture { display: block; width: 100%; height: 100%; cursor: zoom-in; }
.pager { position: absolute; right: 10px; bottom: 10px; display: flex; align-items: center; border-radius: 15px; background: #0008; color: #fff; font-size: 12px; }
.pager button { width: 30px; height: 30px; }
</style>

<style>
/* Or it would vanish on a white picture. */
.van-image-preview .van-image-preview__close-icon { border-radius: 50%; background: #3a332f; }

/* Vant moves a long picture only under a finger. With a mouse, it scrolls instead. */
@media (hover: hover) {
  .van-image-preview .van-image-preview__swipe-item { overflow-y: auto; }
  .van-image-preview__image:not(.van-image-preview__image--vertical) { width: auto; margin: auto; transform: none !important; }
}
</style>
