<!-- All that is known of one order, and the corrections that the person may make to it. -->
<script setup lang="ts">
import { ElButton, ElTag } from 'element-plus'
import { computed, shallowRef } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import LoadState from '@/shared/LoadState.vue'
import { onReturn } from '@/shared/onReturn'
import { actsAs } from '@/shared/session'
import { standingOf } from '@/shared/trade/standing'
import { useLoad } from '@/shared/useLoad'
import type { Story } from '../../types'
import { mayRecordRefund, recordRefund } from '../recordRefund'
import { tones } from '../status'
import { t as orderText } from '../texts'
import CorrectionDialog from './CorrectionDialog.vue'
import { type Correction, corrections } from './corrections'
import StoryEntries from './StoryEntries.vue'
import StoryFacts from './StoryFacts.vue'
import StoryHistory from './StoryHistory.vue'
import StoryPayments from './StoryPayments.vue'
import { correctionText } from './texts'

const { id } = defineProps<{ id: string }>()
const emit = defineEmits<{ corrected: [] }>()

const story = useLoad(() => dataOf(api.GET('/admin/orders/{id}', { params: { path: { id } } })), () => id)
onReturn(story.refresh)
defineExpose({ reload: story.reload })

const order = computed<Story | undefined>(() => story.data)
const offered = computed<Correction[]>(() => corrections.filter(({ appliesTo }) => actsAs('support') && order.value && appliesTo(order.value)))
/** With the order as it was shown, which a refresh must not change under the form. */
const dialog = shallowRef<{ correction: Correction; order: Story }>()

function showOutcome(): void {
  emit('corrected')
  void story.reload()
}
</script>

<template>
  <article class="console-card" :aria-label="orderText('historyOf', { id })">
    <LoadState :loading="!order" :error="story.error" @retry="story.reload">
      <template v-if="order">
        <div class="console-bar">
          <h2>{{ order.title }} <ElTag :type="tones[order.status]" round disable-transitions>{{ standingOf(order) }}</ElTag></h2>
          <div class="corrections">
            <ElButton v-for="correction in offered" :key="correction.name" :disabled="story.loading" @click="dialog = { correction, order }">
              {{ correctionText(correction.name) }}
            </ElButton>
            <ElButton v-if="mayRecordRefund(order)" :disabled="story.loading" @click="recordRefund(order).then(showOutcome)">{{ orderText('recordRefund') }}</ElButton>
          </div>
        </div>
        <StoryFacts :order="order" />
        <StoryHistory :order="order" />
        <StoryPayments v-if="order.payments.length > 0" :payments="order.payments" />
        <StoryEntries v-if="order.entries.length > 0" :entries="order.entries" />
      </template>
    </LoadState>
    <CorrectionDialog v-if="dialog" v-bind="dialog" @closing="showOutcome" @closed="dialog = undefined" />
  </article>
</template>

<style scoped>
h2 { overflow-wrap: anywhere; }
.corrections { display: flex; flex-wrap: wrap; gap: 10px; }
.corrections .el-button { margin: 0; }
article > section, article > details { border-top: 1px solid var(--line); }
article :deep(h3), article :deep(summary) { margin: 0; padding: 12px 16px; font-size: 14px; font-weight: 600; }
article :deep(h3) { padding-bottom: 0; }
</style>
