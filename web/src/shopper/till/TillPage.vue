<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import LoadState from '@/shared/LoadState.vue'
import { isAdmin, mayRedeem, refreshWorkplaces, workplaces } from '@/shared/session'
import { common } from '@/shared/texts'
import { useLoad } from '@/shared/useLoad'
import PageFrame from '../layout/PageFrame.vue'
import AppButton from '../ui/AppButton.vue'
import AppIcon from '../ui/AppIcon.vue'
import OutcomeNote from '../ui/OutcomeNote.vue'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import CodeEntry from './CodeEntry.vue'
import SlipDetails from './SlipDetails.vue'
import { t } from './texts'
import { useRedemption } from './useRedemption'

const posts = useLoad(refreshWorkplaces)
const { current, lookUp, redeem, clear } = useRedemption()
const step = useAction((work: () => Promise<void>) => work(), { inline: true })
const isTyping = ref(false)
const slip = useTemplateRef<HTMLElement>('slip')

// The focus goes to the slip and not to its button, so that a second Enter from a hand scanner redeems nothing.
watch(current, () => slip.value?.focus(), { flush: 'post' })
</script>

<template>
  <PageFrame class="till" :title="t('till')">
    <LoadState v-if="!mayRedeem" :loading="posts.loading" :error="posts.error" empty :empty-text="t('staffOnly')" @retry="posts.reload" />
    <section v-else-if="current" ref="slip" class="panel stack" tabindex="-1" :aria-label="current.slip.title">
      <OutcomeNote v-if="current.stage === 'redeemed'" look="success" :title="t('redeemed')" :hint="t('redeemedHint')" />
      <SlipDetails :slip="current.slip" />
      <ProblemNote :text="current.stage === 'unanswered' ? t('unanswered') : undefined" />
      <AppButton v-if="current.stage !== 'redeemed'" :busy="step.busy" @click="step.run(redeem)">
        {{ current.stage === 'found' ? t('redeem') : common('retry') }}
      </AppButton>
      <AppButton :look="current.stage === 'redeemed' ? 'strong' : 'quiet'" :disabled="step.busy" @click="clear">
        {{ current.stage === 'found' ? common('cancel') : t('next') }}
      </AppButton>
    </section>
    <template v-else>
      <p class="section-title"><AppIcon name="shop-o" /> {{ isAdmin ? t('anyShop') : workplaces.map((place) => place.shopName).join(' · ') }}</p>
      <ProblemNote :text="step.problem" />
      <CodeEntry v-model:typing="isTyping" :busy="step.busy" @enter="step.run(() => lookUp($event))" @problem="step.problem = $event" />
    </template>
  </PageFrame>
</template>

<style scoped>
main.till { max-width: 520px; }
section { outline: none; }
</style>
