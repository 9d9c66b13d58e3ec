<!-- Names the shop that is claimed, on the button that chooses another. -->
<script setup lang="ts">
import { watch } from 'vue'
import { unlessMissing } from '@/shared/api/client'
import LoadState from '@/shared/LoadState.vue'
import { previewShop } from '@/shared/previewShop'
import { useLoad } from '@/shared/useLoad'
import AppIcon from '../ui/AppIcon.vue'
import { t } from './texts'

defineEmits<{ choose: [] }>()
const shopId = defineModel<number | undefined>({ required: true })

const shop = useLoad(async () => (shopId.value ? unlessMissing(previewShop(shopId.value)) : undefined), shopId)

// An old link may name a shop that is gone, or has been merged into another.
watch(
  () => shop.loading,
  (isLoading) => isLoading || shop.error || (shopId.value = shop.data?.id),
)
</script>

<template>
  <LoadState compact :error="shop.error" @retry="shop.reload">
    <button type="button" class="chooser row" aria-haspopup="dialog" @click="$emit('choose')">
      <b>{{ t('chooseShop') }}</b>
      <span class="grow one-line link">{{ shop.data?.name }}</span>
      <AppIcon name="arrow" class="muted" />
    </button>
    <p v-if="shop.data" class="muted">{{ shop.data.address }}</p>
  </LoadState>
</template>

<style scoped>
.chooser { min-height: 44px; }
span, p { text-align: right; }
</style>
