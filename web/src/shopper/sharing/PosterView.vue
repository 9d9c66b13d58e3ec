<!-- A deal's poster or a shop's counter card. It is an image and not a canvas, so that a long press saves it. -->
<script setup lang="ts">
import { saveFrom } from '@/shared/api/download'
import LoadState from '@/shared/LoadState.vue'
import { drawCounterCard } from '@/shared/sharing/counterCard'
import { sharedLink } from '@/shared/sharing/links'
import type { Subject } from '@/shared/sharing/paths'
import PrintedCard from '@/shared/sharing/PrintedCard.vue'
import { t } from '@/shared/sharing/texts'
import { useLoad } from '@/shared/useLoad'
import { isInWeChat } from '@/shared/weChat'
import AppButton from '../ui/AppButton.vue'
import { drawDealPoster } from './dealPoster'
import type { Shared } from './shared'

const props = defineProps<{ subject: Subject; shared: Shared; code?: string }>()

const { deal, shop } = props.shared
const label = deal ? t('posterOf', { name: deal.title }) : t('counterCardOf', { name: shop?.name ?? '' })
const fileName = deal ? `deal-${deal.id}.jpg` : `shop-${shop?.id}.png`

const picture = useLoad(async () => {
  if (deal) return drawDealPoster(deal, sharedLink(props.subject, props.code, 'poster'))
  return shop && drawCounterCard(shop, sharedLink(props.subject, props.code, 'counter'))
})

function print(): void {
  window.print()
}
</script>

<template>
  <LoadState :loading="picture.loading" :error="picture.error" @retry="picture.reload">
    <template v-if="picture.data">
      <img :src="picture.data" :alt="label" />
      <p v-if="isInWeChat" class="receipt">{{ t('pressToSave') }}</p>
      <div v-else class="row">
        <AppButton icon="down" @click="saveFrom(picture.data, fileName)">{{ t('save') }}</AppButton>
        <AppButton v-if="shop" look="soft" @click="print">{{ t('print') }}</AppButton>
      </div>
      <PrintedCard v-if="shop" :src="picture.data" />
    </template>
  </LoadState>
</template>

<style scoped>
img { justify-self: center; max-width: 100%; max-height: 58vh; border-radius: 8px; box-shadow: 0 2px 12px #0003; }
.receipt { text-align: center; }
.row > button.van-button { flex: 1 1 auto; }
</style>
