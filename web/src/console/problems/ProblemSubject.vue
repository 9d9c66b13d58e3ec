<!-- The numbers by which a problem's money is found, here and at the provider. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { providerName } from '@/shared/trade/texts'
import OrderLink from '../parts/OrderLink.vue'
import type { Problem } from '../types'
import { t } from './texts'

defineProps<{ problem: Problem }>()
</script>

<template>
  <div>
    <div v-if="problem.orderId">{{ t('order') }} <OrderLink :id="problem.orderId" /></div>
    <div v-if="problem.provider">
      {{ providerName(problem.provider) }}
      <RouterLink v-if="problem.day" class="console-link" :to="{ path: '/console/bills', query: { provider: problem.provider, day: problem.day } }">
        · {{ t('billOf', { day: problem.day }) }}
      </RouterLink>
    </div>
    <span v-if="problem.number" class="console-note">{{ t('number', { number: problem.number }) }}</span>
    <span v-if="problem.tradeNo" class="console-note">{{ t('tradeNo', { number: problem.tradeNo }) }}</span>
  </div>
</template>
