<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import LoadState from '@/shared/LoadState.vue'
import { shareCode, sharedLink } from '@/shared/sharing/links'
import type { Subject } from '@/shared/sharing/paths'
import { t as posterText } from '@/shared/sharing/texts'
import { useLoad } from '@/shared/useLoad'
import AppButton from '../ui/AppButton.vue'
import AppSheet from '../ui/AppSheet.vue'
import { notify } from '../ui/notify'
import ProblemNote from '../ui/ProblemNote.vue'
import { t as uiText } from '../ui/texts'
import { copyText } from './clipboard'
import PosterView from './PosterView.vue'
import type { Shared } from './shared'
import { t } from './texts'

const props = defineProps<{ subject: Subject; shared: Shared; hasCard: boolean }>()
const emit = defineEmits<{ close: [] }>()

// If it fails the sheet says so and goes on, as a link that names nobody is better than none.
const code = useLoad(shareCode)
const link = computed<string>(() => sharedLink(props.subject, code.data))
const field = useTemplateRef<HTMLInputElement>('field')
const showsPoster = ref(false)
const isCopyRefused = ref(false)

async function copy(): Promise<void> {
  isCopyRefused.value = !(await copyText(link.value, field.value))
  if (isCopyRefused.value) return
  emit('close')
  notify(uiText('linkCopied'))
}
</script>

<template>
  <AppSheet :title="showsPoster ? posterText(shared.deal ? 'poster' : 'counterCard') : uiText('share')" @close="$emit('close')">
    <PosterView v-if="showsPoster" :subject="subject" :shared="shared" :code="code.data" />
    <LoadState v-else :loading="code.loading">
      <p v-if="hasCard" class="receipt">{{ t('useMenu') }}</p>
      <input ref="field" class="input" readonly :value="link" :aria-label="t('link')" />
      <ProblemNote :text="isCopyRefused ? t('copyByHand') : undefined" />
      <AppButton icon="link-o" @click="copy">{{ t('copy') }}</AppButton>
      <AppButton v-if="!shared.blog" look="soft" icon="qr" @click="showsPoster = true">{{ t(shared.deal ? 'makePoster' : 'makeCounterCard') }}</AppButton>
      <p v-if="code.data" class="muted">{{ t('carriesMe') }}</p>
      <template v-else-if="code.error">
        <ProblemNote :text="t('lacksMe')" />
        <AppButton look="quiet" @click="code.reload">{{ t('addMe') }}</AppButton>
      </template>
    </LoadState>
  </AppSheet>
</template>
