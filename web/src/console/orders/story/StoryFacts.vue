<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { formatDateTime, formatMoney } from '@/shared/format'
import { pathOf } from '@/shared/sharing/paths'
import { common } from '@/shared/texts'
import { formatRate } from '../../parts/money'
import SharerName from '../../shares/SharerName.vue'
import { kindName, mediumName, t as shareText } from '../../shares/texts'
import { words } from '../../texts'
import type { Story } from '../../types'
import { t as orderText } from '../texts'
import { t } from './texts'

defineProps<{ order: Story }>()
</script>

<template>
  <dl>
    <div><dt>{{ orderText('order') }}</dt><dd>{{ order.id }}</dd></div>
    <div>
      <dt>{{ orderText('buyer') }}</dt>
      <dd><RouterLink class="console-link" :to="`/console/orders?user=${order.userId}`">{{ order.nickName || common('formerUser') }}</RouterLink></dd>
    </div>
    <div><dt>{{ words('shop') }}</dt><dd>{{ order.shopName }}</dd></div>
    <div>
      <dt>{{ orderText('amount') }}</dt>
      <dd>{{ formatMoney(order.payValue) }}<template v-if="order.paidAtCounter"> · {{ orderText('paidAtCounter') }}</template></dd>
    </div>
    <div v-if="order.uses && order.uses > 1"><dt>{{ t('visits') }}</dt><dd>{{ orderText('visitsUsed', { visits: order.visits, uses: order.uses }) }}</dd></div>
    <div><dt>{{ t('useUntil') }}</dt><dd>{{ order.useUntil ? formatDateTime(order.useUntil) : t('noEnd') }}</dd></div>
    <div><dt>{{ t('commission') }}</dt><dd>{{ formatRate(order.commissionBps) }}</dd></div>
    <div v-if="order.sharedBy">
      <dt>{{ shareText('sharer') }}</dt>
      <dd>
        <SharerName :sharer="order.sharedBy" />
        <RouterLink class="console-note console-link" :to="pathOf(order.sharedBy)">{{ kindName(order.sharedBy.kind) }} · {{ mediumName(order.sharedBy.medium) }}</RouterLink>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
dl { display: grid; grid-template-columns: repeat(auto-fill, minmax(160px, 1fr)); gap: 12px; margin: 0; padding: 14px 16px; }
dt { color: var(--muted); font-size: 12px; }
dd { margin: 0; overflow-wrap: anywhere; }
</style>
