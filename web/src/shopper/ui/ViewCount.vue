<!-- A count that cannot be read is left out, as the screen is whole without it. -->
<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import { formatCount } from '@/shared/format'
import { useLoad } from '@/shared/useLoad'
import AppIcon from './AppIcon.vue'
import { t } from './texts'

const props = defineProps<{ kind: 'shop' | 'blog'; subjectId: number }>()

const views = useLoad(() => dataOf(api.GET(`/views/${props.kind}/{id}`, { params: { path: { id: props.subjectId } } })))
</script>

<template>
  <!-- The reader's own view may not have been counted yet. -->
  <span v-if="views.data !== undefined" class="muted">
    <AppIcon name="eye-o" /> {{ t('views', { n: Math.max(1, views.data), count: formatCount(Math.max(1, views.data)) }) }}
  </span>
</template>
