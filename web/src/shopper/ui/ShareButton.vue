<!-- For a deal, shop or blog it opens the ways to share, and sets WeChat's card. On any other page it copies the address. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import type { Blog, Shop } from '@/shared/api/types'
import { pageAddress } from '@/shared/sharing/links'
import { isInWeChat } from '@/shared/weChat'
import { copyText } from '../sharing/clipboard'
import { type Deal, type Preview, previewOf } from '../sharing/shared'
import ShareSheet from '../sharing/ShareSheet.vue'
import { useShareCard } from '../wechat/shareCard'
import AppIcon from './AppIcon.vue'
import { notify } from './notify'
import { t } from './texts'

const props = defineProps<{ deal?: Deal; shop?: Shop; blog?: Blog }>()

const route = useRoute()
const preview = computed<Preview | undefined>(() => previewOf(props))
const hasCard = useShareCard(preview)
const isOpen = ref(false)

async function share(): Promise<void> {
  if (preview.value) isOpen.value = true
  else if (await copyText(pageAddress(route.fullPath))) notify(t('linkCopied'))
  else notify(t(isInWeChat ? 'copyByMenu' : 'copyByHand'))
}
</script>

<template>
  <button type="button" class="icon-button" :aria-label="t('share')" @click="share"><AppIcon name="share-o" /></button>
  <ShareSheet v-if="isOpen && preview" :subject="preview.subject" :shared="{ deal, shop, blog }" :has-card="hasCard" @close="isOpen = false" />
</template>
