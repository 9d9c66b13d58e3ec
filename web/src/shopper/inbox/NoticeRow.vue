<script setup lang="ts">
import { computed, onMounted, onScopeDispose, ref, useTemplateRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import type { Notice } from '@/shared/api/types'
import AppAvatar from '@/shared/AppAvatar.vue'
import { formatAgo } from '@/shared/format'
import { common } from '@/shared/texts'
import AppIcon from '../ui/AppIcon.vue'
import { subjects } from './subjects'
import { sentence, t } from './texts'

const { notice } = defineProps<{ notice: Notice }>()
const emit = defineEmits<{ seen: [] }>()

// The server stops counting here.
const maxTimes = 20
const seenShare = 0.6

const address = computed<string | undefined>(() => subjects[notice.kind].address?.(notice.subjectId))

// Likes are folded by blog, so their number is one of people. Other rows count what one person did.
const isByMany = computed<boolean>(() => notice.kind === 'like' && notice.times > 1)
const name = computed<string>(() => {
  const latest = notice.name ?? common('formerUser')
  return isByMany.value ? t('andOthers', { name: latest, n: notice.times - 1 }) : latest
})

const words = useTemplateRef<HTMLElement>('words')
const isInView = ref(false)
const observer = new IntersectionObserver(
  (entries) => entries.forEach((entry) => (isInView.value = entry.intersectionRatio >= seenShare)),
  { threshold: seenShare },
)
onMounted(() => words.value && observer.observe(words.value))
onScopeDispose(() => observer.disconnect())
watch([isInView, () => notice], () => isInView.value && emit('seen'))
</script>

<template>
  <component :is="address ? RouterLink : 'div'" :to="address" class="panel row">
    <AppAvatar v-if="notice.actorId" :src="notice.icon" :size="40" />
    <AppIcon v-else class="kind" :name="subjects[notice.kind].icon" />
    <div ref="words" class="grow">
      <p>{{ sentence(notice.kind, { name, detail: notice.detail }) }}</p>
      <p class="row">
        <time class="muted">{{ formatAgo(notice.createTime) }}</time>
        <span v-if="notice.times > 1 && !isByMany" class="tag quiet">{{ t(notice.times < maxTimes ? 'times' : 'manyTimes', { n: notice.times }) }}</span>
      </p>
    </div>
    <span v-if="!notice.isRead" class="dot" role="img" :aria-label="t('unread')" />
  </component>
</template>

<style scoped>
.panel.row { gap: 12px; color: inherit; }
.kind { padding: 10px; border-radius: 50%; background: var(--brand-tint); color: var(--brand); font-size: 20px; }
.dot { flex: none; width: 8px; height: 8px; border-radius: 50%; background: var(--danger); }
</style>
