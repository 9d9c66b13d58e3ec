<script setup lang="ts">
import { api, dataOf } from '@/shared/api/client'
import { formatDateTime } from '@/shared/format'
import { onReturn } from '@/shared/onReturn'
import { refreshWorkplaces } from '@/shared/session'
import { merchantTerm } from '@/shared/trade/texts'
import { useLoad } from '@/shared/useLoad'
import PageFrame from '../layout/PageFrame.vue'
import AppButton from '../ui/AppButton.vue'
import EndlessList from '../ui/EndlessList.vue'
import { usePages } from '../ui/usePages'
import { myMerchants } from './myMerchants'
import { t } from './texts'

const applications = usePages((query) => dataOf(api.GET('/merchant/applications', { params: { query } })))
// An approval makes the person an owner, who can then add branches.
const workplaces = useLoad(refreshWorkplaces)
onReturn(() => Promise.all([applications.refresh(), workplaces.refresh()]))
</script>

<template>
  <PageFrame :title="t('merchant')">
    <section class="pitch panel stack">
      <h2>{{ t('pitch') }}</h2>
      <p>{{ t('pitchHint') }}</p>
      <AppButton to="/merchant/apply">{{ t('apply') }}</AppButton>
      <AppButton v-for="{ id, name } in myMerchants" :key="id" :to="`/merchant/apply?merchant=${id}`" look="soft">{{ t('addBranch', { name }) }}</AppButton>
    </section>
    <h2 class="section-title">{{ t('applications') }}</h2>
    <EndlessList :pages="applications" :empty-text="t('none')">
      <article v-for="one in applications.items" :key="one.id" class="panel stack" :aria-label="one.name">
        <div>
          <div class="row">
            <h3 class="grow">{{ one.name }}</h3>
            <span class="tag" :class="{ good: one.status === 'approved', quiet: one.status === 'rejected' }">{{ merchantTerm(one.status) }}</span>
          </div>
          <p v-if="one.address" class="muted">{{ one.address }}</p>
          <p v-for="(branch, index) in one.branches" :key="index">{{ branch.name }} <span class="muted">{{ branch.address }}</span></p>
          <p class="muted">{{ merchantTerm(one.kind) }} · {{ formatDateTime(one.createTime) }}</p>
        </div>
        <p v-if="one.reason" class="receipt as-typed">{{ t('reason', { reason: one.reason }) }}</p>
        <AppButton v-if="one.status === 'approved' && one.shopId" :to="`/console/vouchers?shop=${one.shopId}`" size="small" look="soft">{{ t('manage') }}</AppButton>
      </article>
    </EndlessList>
  </PageFrame>
</template>

<style scoped>
.pitch { padding: 22px 16px 16px; background: linear-gradient(165deg, #ffdcc4, #fff 75%); }
.pitch h2 { font-size: 20px; }
h3 { font-size: 15px; }
</style>
