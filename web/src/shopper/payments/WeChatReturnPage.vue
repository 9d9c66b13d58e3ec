<!-- Where WeChat's sign-in comes back to. It repeats the request to pay, now with the code that names the payer. -->
<script setup lang="ts">
import { useRouter } from 'vue-router'
import { ApiError } from '@/shared/api/client'
import PageFrame from '../layout/PageFrame.vue'
import AppButton from '../ui/AppButton.vue'
import OutcomeNote from '../ui/OutcomeNote.vue'
import { useAction } from '../ui/useAction'
import { useIsOpen } from '../ui/useIsOpen'
import { forgetSignIn, requestBeforeSignIn } from './signIn'
import { t } from './texts'
import { type Outcome, usePay } from './usePay'

const props = defineProps<{ code?: string }>()

const router = useRouter()
const isOpen = useIsOpen()
const pay = usePay()
const request = requestBeforeSignIn()
const ordersAddress = request?.orderIds.length === 1 ? `/orders/${request.orderIds[0]}` : '/orders?tab=unpaid'

const paying = useAction(
  async () => {
    let outcome: Outcome | undefined
    try {
      if (!request || !props.code) throw new ApiError('sign_in_failed', t('signInFailed'), 200)
      outcome = await pay({ ...request, code: props.code })
    } finally {
      if (outcome !== 'signingIn') forgetSignIn()
    }
    if ((outcome === 'paid' || outcome === 'dropped') && isOpen()) await router.replace(ordersAddress)
  },
  { inline: true },
)
void paying.run()
</script>

<template>
  <PageFrame :title="t('payment')">
    <section class="panel stack">
      <OutcomeNote v-if="paying.problem" look="warning" :title="t('notStarted')" :hint="paying.problem" />
      <OutcomeNote v-else look="waiting" :title="t('openingWeChat')" :hint="t('oneMoment')" />
      <AppButton :look="paying.problem ? 'strong' : 'quiet'" @click="router.replace(ordersAddress)">{{ t('toOrders') }}</AppButton>
    </section>
  </PageFrame>
</template>
