<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { api, dataOf } from '@/shared/api/client'
import type { Blog } from '@/shared/api/types'
import AppAvatar from '@/shared/AppAvatar.vue'
import { onReturn } from '@/shared/onReturn'
import { useLoad } from '@/shared/useLoad'
import LikeButton from './LikeButton.vue'
import { likeCount } from './likes'
import { t } from './texts'

const props = defineProps<{ blog: Blog }>()

const likers = useLoad(() => dataOf(api.GET('/blog/likes/{id}', { params: { path: { id: props.blog.id } } })))
onReturn(likers.refresh)
</script>

<template>
  <div class="likes row">
    <ul v-if="likers.data?.length">
      <li v-for="liker in likers.data" :key="liker.id">
        <RouterLink :to="`/people/${liker.id}`" :aria-label="liker.nickName" :title="liker.nickName">
          <AppAvatar :src="liker.icon" :size="30" />
        </RouterLink>
      </li>
    </ul>
    <span class="grow muted">{{ likeCount(blog) > 0 ? t('likedBy', { n: likeCount(blog) }) : t('noLikes') }}</span>
    <LikeButton :blog="blog" @changed="likers.reload" />
  </div>
</template>

<style scoped>
ul { display: flex; padding-right: 6px; }
li { margin-right: -6px; }
a { display: block; }
.avatar { box-shadow: 0 0 0 2px #fff; }
.likes .like { margin: 0; padding: 6px 16px; border-radius: 20px; background: var(--page); font-size: 15px; }
</style>
