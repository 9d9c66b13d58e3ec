<!-- Where the reader stands in a lottery, and what they can do next. -->
<script setup lang="ts">
import { computed } from 'vue'
import { api, send } from '@/shared/api/client'
import type { Lottery } from '@/shared/api/types'
import type { LotteryPhase } from '@/shared/lottery'
import { worksAt } from '@/shared/session'
import AppButton from '../ui/AppButton.vue'
import OutcomeNote from '../ui/OutcomeNote.vue'
import ProblemNote from '../ui/ProblemNote.vue'
import { useAction, useLoginCheck } from '../ui/useAction'
import { t } from './texts'

const props = defineProps<{ lottery: Lottery; phase: LotteryPhase; refresh: () => Promise<void> }>()

const enter = useAction(
  async () => {
    // An entry whose reply was lost may still count, so the lottery is read again either way.
    await send(api.PUT('/lottery/{id}/entry', { params: { path: { id: props.lottery.id } } })).finally(props.refresh)
  },
  { inline: true },
)
const checkLogin = useLoginCheck({ name: 'entry', fulfil: enter.run })

const prize = computed<'won' | 'prizeUsed' | 'prizeGone'>(() => {
  const status = props.lottery.orderStatus
  if (status === 'used') return 'prizeUsed'
  return status === 'cancelled' ? 'prizeGone' : 'won'
})
</script>

<template>
  <div class="panel stack">
    <template v-if="lottery.orderId">
      <OutcomeNote :look="prize === 'prizeGone' ? 'warning' : 'success'" :title="t(prize)" :hint="t(`${prize}Hint`)" />
      <AppButton :to="`/orders/${lottery.orderId}`" :look="prize === 'won' ? 'strong' : 'quiet'">{{ t(prize === 'won' ? 'toPrize' : 'toOrder') }}</AppButton>
    </template>
    <div v-else-if="phase === 'drawn'" class="note" role="status">
      <h3>{{ t(lottery.entered ? 'lost' : 'over') }}</h3>
      <p class="muted">{{ t('overHint') }}</p>
    </div>
    <OutcomeNote v-else-if="phase === 'drawing'" look="waiting" :title="t('drawing')" :hint="t('drawingHint')" />
    <OutcomeNote v-else-if="lottery.entered" look="success" :title="t('waiting')" :hint="t('waitingHint')" />
    <p v-else-if="worksAt(lottery.shopId)" class="note">{{ t('staffCannot') }}</p>
    <template v-else>
      <ProblemNote :text="enter.problem" />
      <AppButton :busy="enter.busy" @click="checkLogin() && enter.run()">{{ t('enter') }}</AppButton>
    </template>
  </div>
</template>

<style scoped>
.note { text-align: center; }
h3 { font-size: 18px; }
</style>
