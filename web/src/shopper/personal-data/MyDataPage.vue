<script setup lang="ts">
import { download } from '@/shared/api/download'
import { today } from '@/shared/days'
import { account } from '@/shared/session'
import { common } from '@/shared/texts'
import { isInWeChat } from '@/shared/weChat'
import PageFrame from '../layout/PageFrame.vue'
import AppButton from '../ui/AppButton.vue'
import { useAction } from '../ui/useAction'
import DeleteAccountForm from './DeleteAccountForm.vue'
import { t } from './texts'

const save = useAction(() => download('/user/export', `my-data-${today()}.json`))
</script>

<template>
  <PageFrame :title="t('myData')">
    <section class="panel stack">
      <h2>{{ t('export') }}</h2>
      <p>{{ t('exportHint') }}</p>
      <p v-if="isInWeChat" class="receipt">{{ common('downloadInBrowser') }}</p>
      <AppButton v-else look="soft" icon="down" :busy="save.busy" @click="save.run()">{{ t('download') }}</AppButton>
    </section>
    <DeleteAccountForm v-if="account" :account="account" />
  </PageFrame>
</template>
