<!-- Offers WeChat's message about one sale or order. An agreement is good for one message, so each is asked about. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { api, dataOf } from '@/shared/api/client'
import { keptForMe } from '@/shared/leftovers'
import { useLoad } from '@/shared/useLoad'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import { agreeTo, type MessageKind, templateOf } from './messages'
import { hasOpenTags, readySdk } from './sdk'
import SubscribeTag from './SubscribeTag.vue'
import { t } from './texts'

const props = defineProps<{ kind: MessageKind; subjectId: number | string }>()

const maxRemembered = 100

const template = templateOf(props.kind)
const remembered = keptForMe<string[]>('agreed', props.kind)
const agreed = ref(remembered.read() ?? [])
const hasFailed = ref(false)
const binding = useLoad(async () => (template && (await readySdk()) ? dataOf(api.GET('/wechat/binding')) : undefined))
const isAgreed = computed<boolean>(() => Boolean(binding.data?.[props.kind]) && agreed.value.includes(String(props.subjectId)))

const accept = useAction(
  async () => {
    hasFailed.value = false
    await agreeTo(props.kind, props.subjectId)
    agreed.value = [...(remembered.read() ?? []), String(props.subjectId)].slice(-maxRemembered)
    remembered.write(agreed.value)
    if (binding.data) binding.data = { ...binding.data, [props.kind]: true }
  },
  { inline: true },
)
</script>

<template>
  <div v-if="template && binding.data?.isBound && hasOpenTags" class="offer stack">
    <p v-if="isAgreed" role="status">{{ t(`${kind}Agreed`) }}</p>
    <div v-else class="row">
      <p class="grow">{{ t(`${kind}Offer`) }}</p>
      <SubscribeTag class="subscribe" :template="template" :label="t('tellMe')" @accept="accept.run()" @fail="hasFailed = true" />
    </div>
    <ProblemNote :text="hasFailed ? t('cannotAsk') : accept.problem" />
  </div>
</template>

<style scoped>
.offer { padding: 10px 14px; border-radius: 12px; background: #e6f6ed; font-size: 13px; }
.subscribe { flex: none; }
</style>
