<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import LoadState from '@/shared/LoadState.vue'
import { onReturn } from '@/shared/onReturn'
import { mayRedeem, refreshWorkplaces } from '@/shared/session'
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
import ShiftList from './ShiftList.vue'
import SlipDetails from './SlipDetails.vue'
import { t } from './texts'
import { useBranch } from './useBranch'
import UseCount from './UseCount.vue'
import { useRedemption } from './useRedemption'
import { useUndo } from './useUndo'

const staffing = useLoad(refreshWorkplaces)
onReturn(staffing.refresh)
const { posts, post } = useBranch()
const { current, awaitedCount, lookUp, setCount, redeem, clear } = useRedemption()
const search = useAction(lookUp, { inline: true })
const undo = useUndo(clear)
const isTyping = ref(false)
const slip = useTemplateRef<HTMLElement>('slip')

const outcome = computed<string>(() => {
  const { count = 1, available = 0 } = current.value?.slip ?? {}
  if (available > 0) return t('usedAndLeft', { count, left: available })
  return count > 1 ? t('usedAll', { count }) : t('redeemedHint')
})

function showProblem(reason?: string): void {
  search.problem = reason
  redeem.problem = undefined
}

watch(current, () => (undo.problem = undefined))

// The focus goes to the slip and not to its button, so that a second Enter from a hand scanner redeems nothing.
// It stays on the stepper while the count changes.
watch([() => current.value?.code, () => current.value?.isDone], () => slip.value?.focus(), { flush: 'post' })
</script>

<template>
  <PageFrame class="till" :title="t('till')">
    <LoadState v-if="!mayRedeem" :loading="staffing.loading" :error="staffing.error" empty :empty-text="t('staffOnly')" @retry="staffing.reload" />
    <section v-else-if="current" ref="slip" class="panel stack" tabindex="-1" :aria-label="current.slip.title">
      <OutcomeNote v-if="current.isDone" look="success" :title="t('redeemed')" :hint="outcome" />
      <SlipDetails :slip="current.slip" />
      <template v-if="current.isDone">
        <AppButton :disabled="undo.busy" @click="clear">{{ t('next') }}</AppButton>
        <ProblemNote :text="undo.problem" />
        <AppButton look="quiet" :busy="undo.busy" @click="undo.run({ ...current.slip, collected: current.slip.toCollect })">{{ t('undoMistake') }}</AppButton>
      </template>
      <template v-else>
        <UseCount v-if="current.slip.available > 1" :count="awaitedCount ?? current.slip.count" :available="current.slip.available" :disabled="redeem.pending !== undefined" @set="setCount" />
        <OnceButton :once="redeem" :disabled="awaitedCount !== undefined" @click="redeem.run(current)">
          {{ current.slip.count > 1 ? t('redeemSeveral', { count: current.slip.count }) : t('redeem') }}
        </OnceButton>
        <AppButton v-if="!redeem.isUnsure" look="quiet" :disabled="redeem.busy" @click="clear">{{ common('cancel') }}</AppButton>
      </template>
    </section>
    <template v-else>
      <label v-if="posts.length > 1 || !post" class="panel field">
        {{ t('branch') }}
        <select v-model="post" class="input" :disabled="search.busy" @change="showProblem()">
          <option :value="undefined" disabled>{{ t('chooseBranch') }}</option>
          <option v-for="choice in posts" :key="choice.shopId" :value="choice">{{ choice.shopName }}</option>
        </select>
      </label>
      <p v-else class="section-title"><AppIcon name="shop-o" /> {{ post?.shopName }}</p>
      <ProblemNote :text="search.problem ?? redeem.problem" />
      <CodeEntry v-if="post" v-model:typing="isTyping" :busy="search.busy" @enter="search.run($event, post.shopId)" @problem="showProblem" />
      <ShiftList v-if="post?.shopId" :key="post.shopId" :shop-id="post.shopId" />
    </template>
  </PageFrame>
</template>

<style scoped>
main.till { max-width: 520px; }
section { outline: none; }
</style>
