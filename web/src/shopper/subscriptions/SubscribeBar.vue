<!-- How many subscribe to a shop, and the button to join them. The slot goes before the count. -->
<script setup lang="ts">
import { formatCount } from '@/shared/format'
import AppButton from '../ui/AppButton.vue'
import { t } from './texts'
import { useSubscription } from './useSubscription'

const props = defineProps<{ shopId: number }>()

const { state: standing, toggle } = useSubscription(props.shopId)
</script>

<template>
  <div class="row">
    <slot />
    <p class="grow muted">
      <template v-if="standing.data?.subscribers">
        {{ t('subscribers', { n: standing.data.subscribers, count: formatCount(standing.data.subscribers) }) }}
      </template>
    </p>
    <AppButton data-single-tap size="small" :look="standing.data?.subscribed ? 'quiet' : 'strong'" :disabled="standing.loading && !standing.data" @click="toggle">
      {{ t(standing.data?.subscribed ? 'subscribed' : 'subscribe') }}
    </AppButton>
  </div>
</template>
