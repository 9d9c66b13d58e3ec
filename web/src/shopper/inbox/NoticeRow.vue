<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { Notice } from '@/shared/api/types'
import AppAvatar from '@/shared/AppAvatar.vue'
import { formatAgo } from '@/shared/format'
import { common } from '@/shared/texts'
import AppIcon from '../ui/AppIcon.vue'
import { subjects } from './subjects'
import { sentence, t } from './texts'

const { notice } = defineProps<{ notice: Notice }>()

// The server stops counting here.
const maxTimes = 20

const address = computed<string | undefined>(() => subjects[notice.kind].address?.(notice.subjectId))
</script>

<template>
  <component :is="address ? RouterLink : 'div'" :to="address" class="panel row">
    <AppAvatar v-if="notice.actorId" :src="notice.icon" :size="40" />
    <AppIcon v-else class="kind" :name="subjects[notice.kind].icon" />
    <div class="grow">
      <p>{{ sentence(notice.kind, { name: notice.name ?? common('formerUser'), detail: notice.detail }) }}</p>
      <p class="row">
        <time class="muted">{{ formatAgo(notice.createTime) }}</time>
        <span v-if="notice.times > 1" class="tag quiet">{{ t(notice.times < maxTimes ? 'times' : 'manyTimes', { n: notice.times }) }}</span>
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
