<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import LoadState from '@/shared/LoadState.vue'
import { isAdmin, mayRedeem, refreshWorkplaces, workplaces } from '@/shared/session'
import { common } from '@/shared/texts'
import { useLoad } from '@/shared/useLoad'
import PageFrame from '../layout/PageFrame.vue'
import AppButton from '../ui/AppButton.vue'
import AppIcon from '../ui/AppIcon.vue'
import OnceButton from '../ui/OnceButton.vue'
import OutcomeNote from '../ui/OutcomeNote.vue'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction } from '../ui/useAction'
import CodeEntry from './CodeEntry.vue'
import SlipDetails from './SlipDetails.vue'
import { t } from './texts'
import { useRedemption } from './useRedemption'

const posts = useLoad(refreshWorkplaces)
const { current, lookUp, redeem, clear } = useRedemption()
const search = useAction(lookUp, { inline: true })
const isTyping = ref(false)
const slip = useTemplateRef<HTMLElement>('slip')

function showProblem(reason: string | undefined): void {
  search.problem = reason
  redeem.problem = undefined
}

// The focus goes to the slip and not to its button, so that a second Enter from a hand scanner redeems nothing.
watch(current, () => slip.value?.focus(), { flush: 'post' })
</script>

<template>
  <PageFrame class="till" :title="t('till')">
    <LoadState v-if="!mayRedeem" :loading="posts.loading" :error="posts.error" empty :empty-text="t('staffOnly')" @retry="posts.reload" />
    <section v-else-if="current" ref="slip" class="panel stack" tabindex="-1" :aria-label="current.slip.title">
      <OutcomeNote v-if="current.isDone" look="success" :title="t('redeemed')" :hint="t('redeemedHint')" />
      <SlipDetails :slip="current.slip" />
      <AppButton v-if="current.isDone" @click="clear">{{ t('next') }}</AppButton>
      <template v-else>
        <OnceButton :once="redeem" @click="redeem.run(current)">{{ t('redeem') }}</OnceButton>
        <AppButton v-if="!redeem.isUnsure" look="quiet" :disabled="redeem.busy" @click="clear">{{ common('cancel') }}</AppButton>
      </template>
    </section>
    <template v-else>
      <p class="section-title"><AppIcon name="shop-o" /> {{ isAdmin ? t('anyShop') : workplaces.map((place) => place.shopName).join(' · ') }}</p>
      <ProblemNote :text="search.problem ?? redeem.problem" />
      <CodeEntry v-model:typing="isTyping" :busy="search.busy" @enter="search.run" @problem="showProblem" />
    </template>
  </PageFrame>
</template>

<style scoped>
main.till { max-width: 520px; }
section { outline: none; }
</style>
