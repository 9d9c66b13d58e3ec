<!-- Where WeChat's login comes back to. The first time, it asks for a phone. -->
<script setup lang="ts">
import { useRouter } from 'vue-router'
import PageFrame from '../layout/PageFrame.vue'
import AppButton from '../ui/AppButton.vue'
import OutcomeNote from '../ui/OutcomeNote.vue'
import { useAction } from '../ui/useAction'
import BindForm from './BindForm.vue'
import { usesWeChat } from './sdk'
import { t } from './texts'
import { useWeChatLogin } from './useWeChatLogin'
import WeChatLoginButton from './WeChatLoginButton.vue'

const props = defineProps<{ code?: string; state?: string }>()

const router = useRouter()
const { attempt, otherToken, resume, bind, finish } = useWeChatLogin()
const resuming = useAction(resume, { inline: true })

function giveUp(): void {
  const { isBinding, next } = attempt.value
  void router.replace(isBinding ? next : { path: '/login', query: { next } })
}

if (usesWeChat()) void resuming.run(props.code, props.state)
else giveUp()
</script>

<template>
  <PageFrame class="login" :title="t(attempt.isBinding ? 'bind' : 'logIn')">
    <BindForm v-if="attempt.ticket" :is-binding="attempt.isBinding" :earlier-phone="attempt.phone" :bind="bind" />
    <section v-else class="panel stack">
      <template v-if="otherToken">
        <OutcomeNote look="warning" :title="t('taken')" :hint="t('takenHint')" />
        <AppButton look="soft" @click="finish(otherToken)">{{ t('switchAccount') }}</AppButton>
      </template>
      <template v-else-if="resuming.problem">
        <OutcomeNote look="warning" :title="t(attempt.isBinding ? 'notBound' : 'notLoggedIn')" :hint="resuming.problem" />
        <WeChatLoginButton :next="attempt.next" :is-binding="attempt.isBinding" />
      </template>
      <OutcomeNote v-else look="waiting" :title="t('asking')" :hint="t('oneMoment')" />
      <AppButton look="quiet" @click="giveUp">{{ t(attempt.isBinding ? 'keepAsIs' : 'usePhone') }}</AppButton>
    </section>
  </PageFrame>
</template>

<style scoped>
main.login { max-width: 480px; }
</style>
