<!-- Fills the box that its parent's CSS gives it. A missing or broken picture shows a placeholder. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { thumbnailOf } from './pictures'

const props = defineProps<{ src?: string; alt?: string; thumbnail?: boolean }>()

const address = computed<string | undefined>(() => (props.src && props.thumbnail ? thumbnailOf(props.src) : props.src))
const brokenAddress = ref<string>()
</script>

<template>
  <span class="picture">
    <img
      v-if="address && address !== brokenAddress"
      :src="address"
      :alt="alt ?? ''"
      loading="lazy"
      referrerpolicy="no-referrer"
      @error="brokenAddress = address"
    />
    <span v-else class="placeholder" :role="alt ? 'img' : undefined" :aria-label="alt" :aria-hidden="!alt">
      <slot name="placeholder">
        <svg viewBox="0 0 24 24"><circle cx="17" cy="7" r="2.500" /><path d="M2 20 9 8l5 8 3-3.500 5 7.500z" /></svg>
      </slot>
    </span>
  </span>
</template>

<style scoped>
.picture { position: relative; display: block; flex: none; overflow: hidden; background: #f4efe9; }
img, .placeholder { position: absolute; inset: 0; width: 100%; height: 100%; }
img { object-fit: cover; }
.placeholder { display: grid; place-items: center; }
svg { width: 40%; max-width: 56px; fill: #d9cec2; }
</style>
