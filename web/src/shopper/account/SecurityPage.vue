<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { account, logOut } from '@/shared/session'
import { site } from '@/shared/site'
import PageFrame from '../layout/PageFrame.vue'
import AppButton from '../ui/AppButton.vue'
import { confirm } from '../ui/confirm'
import LinkRow from '../ui/LinkRow.vue'
import { notify } from '../ui/notify'
import { useAction } from '../ui/useAction'
import WeChatBinding from '../wechat/WeChatBinding.vue'
import PasswordForm from './PasswordForm.vue'
import { t } from './texts'

const leave = useAction(() => logOut())
const leaveEverywhere = useAction(async () => {
  if (!(await confirm(t('confirmLogOutEverywhere'), t('logOut')))) return
  await logOut('all').catch(() => notify(t('othersMayRemain')))
})
</script>

<template>
  <PageFrame :title="t('security')">
    <p v-if="account?.phone" class="panel row">
      <b class="grow">{{ t('phone') }}</b>{{ account.phone }}
      <RouterLink to="/me/phone" class="link" :aria-label="t('changePhone')">{{ t('change') }}</RouterLink>
    </p>
    <WeChatBinding v-if="site().wechat" />
    <PasswordForm v-if="account" :account="account" />
    <LinkRow to="/me/data" icon="shield-o">{{ t('myData') }}</LinkRow>
    <div class="panel stack">
      <AppButton look="soft" :busy="leave.busy" @click="leave.run()">{{ t('logOut') }}</AppButton>
      <AppButton look="quiet" @click="leaveEverywhere.run()">{{ t('logOutEverywhere') }}</AppButton>
    </div>
  </PageFrame>
</template>
