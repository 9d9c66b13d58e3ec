<!-- Binding needs WeChat. Unbinding does not, as someone may have lost theirs. -->
<script setup lang="ts">
import { api, dataOf, send } from '@/shared/api/client'
import { sendUntilSure } from '@/shared/api/once'
import LoadState from '@/shared/LoadState.vue'
import { onReturn } from '@/shared/onReturn'
import { useLoad } from '@/shared/useLoad'
import { isInWeChat } from '@/shared/weChat'
import { confirm } from '../ui/confirm'
import { notify } from '../ui/notify'
import { useAction } from '../ui/useAction'
import { type MessageKind, messageKinds, stopMessages, templateOf } from './messages'
import { t } from './texts'
import WeChatLoginButton from './WeChatLoginButton.vue'

const binding = useLoad(() => dataOf(api.GET('/wechat/binding')))
onReturn(binding.refresh)

const kinds = messageKinds.filter(templateOf)
const turnOff = useAction((kind: MessageKind) => stopMessages(kind).finally(binding.reload))
const unbind = useAction(async () => {
  if (!(await confirm(t('confirmUnbind'), t('unbind')))) return
  await sendUntilSure(() => send(api.DELETE('/wechat/binding'))).finally(binding.reload)
  notify(t('unbound'))
})
</script>

<template>
  <section class="panel stack" :aria-label="t('weChat')">
    <LoadState :loading="!binding.data" :error="binding.error" @retry="binding.reload">
      <p class="row">
        <b class="grow">{{ t('weChat') }}</b>{{ t(binding.data?.isBound ? 'isBound' : 'isNotBound') }}
        <button v-if="binding.data?.isBound" type="button" class="link" @click="unbind.run()">{{ t('unbind') }}</button>
      </p>
      <template v-if="binding.data?.isBound">
        <p v-for="kind in kinds" :key="kind" class="row" role="group" :aria-label="t(kind)">
          <span class="grow">{{ t(kind) }}</span>{{ t(binding.data[kind] ? 'on' : 'off') }}
          <button v-if="binding.data[kind]" type="button" class="link" @click="turnOff.run(kind)">{{ t('turnOff') }}</button>
        </p>
        <p v-if="kinds.length > 0" class="muted">{{ t('messagesHint') }}</p>
      </template>
      <WeChatLoginButton v-else-if="isInWeChat" next="/me/security" is-binding />
      <p v-else class="muted">{{ t('bindInWeChat') }}</p>
    </LoadState>
  </section>
</template>

<style scoped>
button.link { color: var(--brand-text); }
</style>
