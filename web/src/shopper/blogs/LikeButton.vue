<script setup lang="ts">
import type { Blog } from '@/shared/api/types'
import { formatCount } from '@/shared/format'
import { onReturn } from '@/shared/onReturn'
import AppIcon from '../ui/AppIcon.vue'
import { useAction, useLoginCheck } from '../ui/useAction'
import { isLiked, likeCount, setLiked, settleLike } from './likes'
import { t } from './texts'

const props = defineProps<{ blog: Blog }>()
const emit = defineEmits<{ changed: [] }>()

const set = useAction(async (liked: boolean) => {
  await setLiked(props.blog, liked)
  emit('changed')
})
const checkLogin = useLoginCheck({ name: `like.${props.blog.id}`, fulfil: () => set.run(true) })
onReturn(() => settleLike(props.blog))
</script>

<template>
  <button type="button" class="like" :aria-pressed="isLiked(blog)" :aria-label="t('like', { n: likeCount(blog) })" @click="checkLogin() && set.run(!isLiked(blog))">
    <AppIcon :name="isLiked(blog) ? 'like' : 'like-o'" />{{ formatCount(likeCount(blog)) }}
  </button>
</template>

<style scoped>
.like { display: flex; flex: none; align-items: center; gap: 3px; margin: -8px; padding: 8px; color: var(--muted); }
.van-icon { font-size: 1.3em; transition: transform 0.15s; }
.like:active .van-icon { transform: scale(1.3); }
.like[aria-pressed='true'] { color: #ee2d3f; }
</style>
