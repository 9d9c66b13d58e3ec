<!-- Whether a shop is open. Hours that the server could not understand make it neither open nor closed. -->
<script setup lang="ts">
import type { Shop } from '@/shared/api/types'
import { useServerNow } from '@/shared/clock'
import { hoursTickMs, isOpenAt } from '@/shared/hours'
import { t } from './texts'

defineProps<{ shop: Shop }>()

const now = useServerNow(hoursTickMs)
</script>

<template>
  <span v-if="shop.status !== 'open'" class="tag quiet">{{ t(shop.status) }}</span>
  <span v-else-if="isOpenAt(shop.week, now)" class="tag good">{{ t('openNow') }}</span>
  <span v-else-if="shop.week" class="tag quiet">{{ t('closedNow') }}</span>
</template>
